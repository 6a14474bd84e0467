/** Hits grow a flower while misses bring weeds and a hungry snail. A win makes it bloom. */
import type { Moment } from '../../../../present/story.js';
import { Cloud } from '../parts/cloud.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf, troubleOf } from '../parts/feelings.js';
import {
  BLUE,
  CREAM,
  GRASS,
  GREEN,
  INK,
  LEAF,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  WHITE,
  YELLOW,
} from '../parts/palette.js';
import { Pieces } from '../parts/pieces.js';
import { At, Glide, type Placement } from '../parts/place.js';
import { Scatter } from '../parts/scatter.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Snore } from '../parts/snore.js';
import { Sun } from '../parts/sun.js';
import { Trace } from '../parts/trace.js';
import { upTo } from '../parts/up-to.js';

const DUSK = '#2a3fb0';
const WEED = '#6b7d3a';
const SOIL = '#7a4b32';
const PETAL = '#ff6fa5';
const BLUSH = '#ffc6d9';
const SNAIL = '#ffd9a0';

const Leaf = (placement: Placement) => (
  <At {...placement}>
    <Shape d="M0 0Q14-17 34 0 14 17 0 0" color={LEAF} width={2} />
    <Line d="M6 0h18" color={GRASS} width={1.5} />
  </At>
);

interface PetalsProps {
  readonly count: number;
  readonly color: string;
  readonly reach: number;
}

const Petals = ({ count, color, reach }: PetalsProps) => (
  <g>
    {upTo(count).map((petal) => (
      <At key={petal} turn={(petal * 360) / count}>
        <Oval y={-reach * 0.64} r={(reach * 2.2) / count} ry={reach * 0.36} color={color} />
      </At>
    ))}
  </g>
);

const Bloom = () => (
  <At motion="pop">
    <At motion="sway">
      <Petals count={10} color={PETAL} reach={48} />
      <At turn={18}>
        <Petals count={10} color={PINK} reach={37} />
      </At>
    </At>
    <Oval r={22} color={YELLOW} />
    <Face mood="joyful" y={-1} scale={1.15} />
  </At>
);

const Bud = ({ mood }: { readonly mood: Mood }) => (
  <g>
    <Shape d="M0 14C-24 12-20-12-13-24L0-14 13-24C20-12 24 12 0 14" color={PETAL} width={3} />
    <Shape d="M0 14C-26 10-16-16 0-28 16-16 26 10 0 14" color={BLUSH} width={2} />
    <Shape d="M-17 7Q-8 13 0 12 8 13 17 7 12 19 0 18-12 19-17 7" color={LEAF} width={3} />
    <Face mood={mood} y={-2} scale={0.8} />
  </g>
);

const Plant = ({ progress, mood }: { readonly progress: number; readonly mood: Mood }) => (
  <At x={160} y={166}>
    <Trace d="M0 0V-94" color={LEAF} width={6} share={(20 + 74 * progress) / 94} />
    <Pieces share={progress}>
      <Leaf y={-4} turn={-15} />
      <Leaf y={-8} turn={200} />
      <Leaf y={-22} turn={-30} scale={0.9} />
      <Leaf y={-30} turn={210} scale={0.9} />
      <Line d="M0-38q24 2 24-8-6-6-8 1" color={LEAF} width={2} />
    </Pieces>
    <Glide y={-20 - 74 * progress} turn={mood === 'asleep' ? 28 : 0} scale={0.9 + progress / 10}>
      {mood === 'joyful' ? <Bloom /> : <Bud mood={mood} />}
      {mood === 'asleep' && <Snore x={8} y={-36} turn={-28} />}
    </Glide>
  </At>
);

const Snail = ({ x, mood }: { readonly x: number; readonly mood: Mood }) => (
  <Glide x={x} y={172}>
    <Line d="M-18-26l-3-9m10 9 3-9" color={SNAIL} width={2} />
    <Line d="M-21-35h0m13 0h0" color={PURPLE} width={5} />
    <Shape d="M-22-18q-2 20 14 20h32q-8-8-32-20z" color={SNAIL} width={3} />
    <Oval x={6} y={-14} r={14} color={PURPLE} />
    <Line d="M6-14a3 3 0 0 1 5 2 6 6 0 0 1-12-1 8 8 0 0 1 15-6" color={CREAM} width={2} />
    <Oval x={-15} y={-19} r={10} color={SNAIL} />
    <Face mood={mood} x={-15} y={-19} scale={0.55} />
  </Glide>
);

const Butterfly = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement} motion="hop">
    <Shape
      d="M0 0C-14-26-30-2-8 2-22 12-6 22 0 4 6 22 22 12 8 2 30-2 14-26 0 0"
      color={color}
      width={2}
    />
    <Line d="M-12-6h0m24 0h0M-8 9h0M8 9h0" color={WHITE} width={4.5} />
    <Line d="M0-5V9" color={INK} width={4} />
    <Line d="M-4-14l4 8 4-8" color={INK} width={1} />
  </At>
);

const WateringCan = () => (
  <At x={52} y={148}>
    <Line d="M-12-8c-18-4-18 18 0 16M10 8l18-16m-3-5 7 8" color={BLUE} width={5} />
    <Shape d="M-11-12h22l2 26h-26z" color={BLUE} width={5} />
    <Line d="M-11-6h22" color={WHITE} width={2} />
  </At>
);

const Garden = () => (
  <g>
    <Cloud x={256} y={44} scale={0.9} />
    <Line d="M10 108h0m34-6h0m34 14h0m160-2h0m34-14h0m38 6h0" color={GREEN} width={52} />
    <Line d="M0 116h320M0 130h320" color={CREAM} width={4} />
    <Line d={`M10 108${'v34m20-34'.repeat(16)}`} color={WHITE} width={9} />
    <Shape d="M0 140q160-12 320 0v60H0z" color={GRASS} />
    <Oval x={160} y={168} r={40} ry={9} color={SOIL} />
  </g>
);

const weed = () => <Line d="M-9-11 0 0v-18M0 0l9-12M0-9l-4-5m4 5 4-6" color={WEED} />;

const daisy = (index: number) => (
  <At motion="beat">
    <Petals count={6} color={index % 2 ? WHITE : RED} reach={10} />
    <Oval r={3.5} color={YELLOW} />
  </At>
);

export function Scene(moment: Moment) {
  const { progress, misses, status } = moment;
  const mood = moodOf(moment);
  const isWon = status === 'won';
  return (
    <g>
      <Wash color={SKY} />
      {status !== 'lost' && <Sun mood={isWon ? mood : 'happy'} x={58} y={50} scale={0.9} />}
      <Garden />
      <WateringCan />
      <Scatter count={isWon ? 0 : misses} area={[74, 154, 130, 24]} draw={weed} />
      <Wash color={DUSK} opacity={status === 'lost' ? 0.42 : 0} />
      {isWon && <Scatter count={16} area={[10, 164, 300, 26]} draw={daisy} />}
      <Plant progress={progress} mood={mood} />
      <Snail
        x={isWon ? 250 : 272 - 62 * troubleOf(moment)}
        mood={mood === 'worried' ? 'happy' : mood}
      />
      {isWon && (
        <g>
          <Butterfly x={90} y={92} turn={20} scale={0.85} color={PURPLE} />
          <Butterfly x={234} y={72} turn={-20} color={ORANGE} />
          <Butterfly x={268} y={104} turn={14} scale={0.65} color={RED} />
        </g>
      )}
    </g>
  );
}

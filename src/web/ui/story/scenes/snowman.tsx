/** Hits build and dress a snowman while misses raise the sun. A win brings the snow that saves him. */
import type { Moment } from '../../../../present/story.js';
import { Cloud } from '../parts/cloud.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf, troubleOf } from '../parts/feelings.js';
import {
  BLUE,
  BROWN,
  INK,
  LEAF,
  ORANGE,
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
import { Sun } from '../parts/sun.js';

const GLOW = '#fff6cf';
const EVENING = '#3f5bd6';
const AURORA = '#3ff0d0';
const MOUNTAIN = '#82b4ee';
const SHADE = '#bcd8f7';
const SNOW = '#e3f0ff';

const Pine = ({ isLit, ...placement }: Placement & { readonly isLit: boolean }) => (
  <At {...placement}>
    <Line d="M0 0v5" color={BROWN} width={6} />
    <Shape d="M0-46l12 18H6L18-2h-36l12-26h-6z" color={LEAF} width={5} />
    <Shape d="M0-47l7 10-7-2-7 2z" color={WHITE} width={5} />
    {isLit && <Line d="M-5-28h0m11 7h0m-13 7h0m7 9h0m12-2h0m-25 3h0" color={YELLOW} width={5} />}
  </At>
);

const Penguin = ({ mood }: { readonly mood: Mood }) => (
  <At x={88} y={154} motion="hop">
    <Line d={mood === 'joyful' ? 'M-21-9 0 9 21-9' : 'M-19 9 0-9 19 9'} color={INK} width={7} />
    <Oval r={16} ry={21} color={INK} />
    <Line d="M-4-8h8M0 4v7m-4-3h8" color={WHITE} width={16} />
    <Face mood={mood} y={-6} scale={0.7} />
    <Line d="M-9 21h4m10 0h4M-1-5h2" color={ORANGE} width={4} />
  </At>
);

const Snowball = ({ y = 0, r }: { readonly y?: number; readonly r: number }) => (
  <g>
    <Oval y={y} r={r} color={SHADE} />
    <Oval x={-1} y={y - 1} r={r - 2} color={WHITE} />
  </g>
);

const Hat = () => (
  <At y={-18} turn={-8}>
    <Shape d="M-19 0h38-8l2-20h-26l2 20z" color={INK} width={5} />
    <Shape d="M-13-9h26v6h-26z" color={RED} width={1} />
  </At>
);

const Nose = () => <Shape d="M0 0l12 2L0 3z" color={ORANGE} width={2} />;

const Arm = (placement: Placement) => (
  <At {...placement} y={30} motion="sway">
    <Line d="M0 0h26" color={BROWN} />
    <Line d="M27 0h5m-5 0v-4" color={RED} width={8} />
  </At>
);

/** He starts as a head on the ground, and his body grows under it. */
const Snowman = ({ progress, mood }: { readonly progress: number; readonly mood: Mood }) => (
  <At x={160} y={176}>
    <Glide scale={0.6 + 0.4 * progress}>
      <Snowball y={-30} r={35} />
    </Glide>
    <Glide y={-26 - 40 * progress} scale={Math.min(1, 1.5 * progress)}>
      <Snowball r={28} />
    </Glide>
    <Glide y={-22 - 78 * progress} scale={1.1}>
      <Snowball r={22} />
      <Face mood={mood} />
      <Pieces share={progress}>
        <Nose />
        <Hat />
        <Line d="M-16 18q16 9 32 0m-5 3 4 11" color={RED} width={8} />
        <g>
          <Arm x={-22} turn={mood === 'joyful' ? 215 : 175} />
          <Arm x={22} turn={mood === 'joyful' ? -35 : 5} />
        </g>
        <Line d="M0 36h0m0 12h0" color={BLUE} width={6} />
        <Line d="M0 66h0m0 12h0" color={BLUE} width={6} />
      </Pieces>
    </Glide>
  </At>
);

const Slump = () => (
  <At x={160} y={152} motion="pop">
    <Shape d="M-42 18q16-2 20-20c6-22 38-22 44 0q4 18 20 20Q0 28-42 18" color={WHITE} width={5} />
    <Face mood="asleep" y={2} />
    <Nose />
    <Hat />
  </At>
);

const Daylight = ({ heat }: { readonly heat: number }) => (
  <g>
    <Wash color={SKY} />
    <Glide x={240} y={116 - 66 * heat} scale={0.5 + 1.3 * heat}>
      <Oval r={80} color={GLOW} opacity={0.3} />
      <Oval r={54} color={GLOW} opacity={0.5} />
      <Oval r={32} color={GLOW} />
    </Glide>
    <Sun mood="happy" x={240} y={116 - 66 * heat} scale={0.8 + heat / 4} />
    <Cloud x={62} y={46} />
  </g>
);

const Aurora = () => (
  <g>
    <Wash color={EVENING} />
    <Line d="M0 70Q60 20 150 60t170-24" color={AURORA} width={26} opacity={0.7} />
    <Line d="M0 92Q60 42 150 82t170-24" color={PURPLE} width={20} />
  </g>
);

const flake = () => <Line d="M0-5V5M-4-2l8 4m0-4-8 4" color={WHITE} width={1.6} />;

export function Scene(moment: Moment) {
  const { progress, status } = moment;
  const mood = moodOf(moment);
  const isWon = status === 'won';
  const heat = isWon ? 0 : troubleOf(moment);
  return (
    <g>
      {isWon ? <Aurora /> : <Daylight heat={heat} />}
      <Shape d="M0 124l26-8 56-46 64 56 108 8 66-44v70H0z" color={MOUNTAIN} width={9} />
      <Shape d="M82 70l16 14-10-2-6 6-6-6-11 2z" color={WHITE} width={9} />
      <Shape d="M0 134q80-14 160 0t160-4v70H0z" color={SNOW} />
      <Pine x={42} y={146} isLit={isWon} />
      <Pine x={276} y={152} isLit={isWon} />
      <Line d="M0 200q60-14 120 0 120 6 200-12" color={SHADE} width={24} />
      <Glide x={160} y={170} scale={heat && 0.4 + heat}>
        <Oval r={80} ry={14} color={SKY} />
        <Line d="M42 0h20M-50 4h12" color={WHITE} width={2} />
      </Glide>
      {isWon && (
        <At motion="fall">
          <Scatter count={50} area={[0, 0, 320, 170]} draw={flake} />
        </At>
      )}
      <Penguin mood={mood} />
      {status === 'lost' ? <Slump /> : <Snowman progress={progress} mood={mood} />}
    </g>
  );
}

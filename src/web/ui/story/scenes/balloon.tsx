/** Hits fill a bear's hot-air balloon while misses pile up sandbags. A win flies it by a rainbow. */
import type { Moment } from '../../../../present/story.js';
import { Cloud } from '../parts/cloud.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf } from '../parts/feelings.js';
import {
  BLUE,
  BROWN,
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
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Snore } from '../parts/snore.js';
import { Sparkle } from '../parts/sparkle.js';
import { Sun } from '../parts/sun.js';
import { upTo } from '../parts/up-to.js';

const FUR = '#c98a52';
const WICKER = '#e8b463';
const SACK = '#ecd3a0';
const FAR_HILL = '#b3e6a4';
const EVENING = '#2a3fb0';

const RAINBOW = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE];
const BAG = 'M-7-1q-5-9 4-15l-2-4H5l-2 4q9 6 4 15z';
const BAGS_A_ROW = 5;

/** Its origin is its mouth, from which it swells. */
const Envelope = () => (
  <g>
    <Shape d="M-13 0C-84-56-42-92 0-92S84-56 13 0z" color={RED} />
    <Shape d="M-9 0C-54-56-30-92 0-92S54-56 9 0z" color={YELLOW} />
    <Shape d="M-4 0C-22-56-12-92 0-92S22-56 4 0z" color={BLUE} />
    <Line d="M-42-60q2-12 12-19" color={WHITE} width={4} opacity={0.6} />
    <Line d="M-13 0h26" color={PURPLE} width={6} />
  </g>
);

const Bear = ({ mood }: { readonly mood: Mood }) => (
  <At y={-12}>
    <Line d={mood === 'joyful' ? 'M-25-2 0 14 25-2' : 'M-16 11h32'} color={FUR} width={8} />
    <Line d="M-11-11h0m22 0h0" color={FUR} width={11} />
    <Line d="M-11-11h0m22 0h0" color={PINK} width={5} />
    <Oval r={15} ry={13} color={FUR} />
    <Oval y={4.5} r={7} ry={6} color={CREAM} />
    <Face mood={mood} scale={0.75} />
    <Oval y={1} r={2.2} ry={1.5} color={INK} />
  </At>
);

const Basket = ({ mood }: { readonly mood: Mood }) => (
  <g>
    <Bear mood={mood} />
    <Shape d="M-18 3h36l-3 16h-30z" color={WICKER} width={5} />
    <Line d="M-18 11h36m-35 6h34M-9 4v16M0 4v16M9 4v16" color={FUR} width={1.2} />
    <Line d="M-20 3h40" color={BROWN} width={5} />
  </g>
);

const Aircraft = ({ progress, mood }: { readonly progress: number; readonly mood: Mood }) => (
  <g>
    <Line d="M-19 2l-2-22 11-16h20l11 16-2 22" color={BROWN} width={1.5} />
    <Glide y={-36} scale={0.3 + 0.7 * progress} turn={-24 * (1 - progress) ** 2}>
      <Envelope />
      <Pieces share={progress}>
        {[0, -24, 24, -40, 40].map((x) => (
          <At key={x} x={x} y={-50 - Math.abs(x) / 8} scale={1.3}>
            <Sparkle color={WHITE} />
          </At>
        ))}
      </Pieces>
    </Glide>
    <Basket mood={mood} />
  </g>
);

const Grounded = () => (
  <g>
    <Shape d="M-18-4Q-30-20-48-22-60-42-76-30-98-38-104-16-122-8-112 8h94z" color={RED} width={3} />
    <Shape d="M-24 8Q-44-18-60-30q-8-4-16 0-12 16-22 38z" color={YELLOW} />
    <Shape d="M-44 8Q-58-6-68-32q-8 20-8 40z" color={BLUE} />
    <Basket mood="asleep" />
    <Snore x={20} y={-38} />
  </g>
);

/** Bags go to the left and the right in turn, in rows that step inwards as they rise. */
function Sandbags({ misses, missesAllowed }: Moment) {
  const scale = missesAllowed > 8 ? 0.9 : 1.2;
  return (
    <g>
      {upTo(misses).map((bag) => {
        const side = bag % 2 ? -1 : 1;
        const row = Math.floor(bag / 2 / BAGS_A_ROW);
        const column = (Math.floor(bag / 2) % BAGS_A_ROW) + row / 2;
        const x = side * (33 + column * 18 * scale);
        return (
          <At key={bag} x={x} y={22 - row * 15} scale={scale} motion="pop">
            <Shape d={BAG} color={BROWN} width={4} />
            <Shape d={BAG} color={SACK} width={1.5} />
            <Line d="M-4-15h8" color={RED} width={2} />
          </At>
        );
      })}
    </g>
  );
}

const Tree = (placement: Placement) => (
  <At {...placement}>
    <Line d="M0 0v-20" color={BROWN} width={6} />
    <Line d="M-9-26H9M0-38h0" color={LEAF} width={24} />
    <Line d="M-10-26h0M2-38h0m8 14h0" color={RED} width={5} />
  </At>
);

const Meadow = () => (
  <g>
    <Shape d="M0 120q60-30 150 4 100-40 170-10v126H0z" color={FAR_HILL} />
    <Shape d="M0 136q100-14 180 2t140-4v106H0z" color={GRASS} />

    <Shape d="M0 166q160-20 320 0v74H0z" color={GREEN} />
  </g>
);

const Rainbow = () => (
  <g>
    {RAINBOW.map((color, band) => {
      const r = 80 - band * 7;
      return (
        <Line
          key={color}
          d={`M${212 - r} 156a${r} ${r} 0 0 1 ${2 * r} 0`}
          color={color}
          width={7.5}
        />
      );
    })}
  </g>
);

const Bird = (placement: Placement) => (
  <At {...placement} motion="hop">
    <Line d="M-9-2q5-4 9 3 4-7 9-3" color={INK} width={2} />
  </At>
);

const Flight = () => (
  <g>
    <Rainbow />
    <Bird x={200} y={52} turn={-10} />
    <Bird x={176} y={38} scale={0.7} />
    <At y={72}>
      <Meadow />
    </At>
    <Cloud x={152} y={158} scale={1.1} />
    <Cloud x={274} y={158} scale={1.1} />
    <At x={86} y={142} turn={5} scale={0.93}>
      <At motion="soar">
        <Aircraft progress={1} mood="joyful" />
      </At>
    </At>
  </g>
);

const Field = (moment: Moment) => (
  <g>
    <Cloud x={56} y={52} scale={0.85} />
    <Meadow />
    <Tree x={48} y={138} />
    <Tree x={274} y={142} scale={0.8} />
    <Wash color={EVENING} opacity={moment.status === 'lost' ? 0.3 : 0} />
    <At x={160} y={152}>
      {moment.status === 'lost' ? (
        <Grounded />
      ) : (
        <Aircraft progress={moment.progress} mood={moodOf(moment)} />
      )}
      <Sandbags {...moment} />
    </At>
  </g>
);

export function Scene(moment: Moment) {
  return (
    <g>
      <Wash color={SKY} />
      <Sun mood={moodOf(moment)} x={260} y={moment.status === 'lost' ? 96 : 48} scale={0.85} />

      {moment.status === 'won' ? <Flight /> : <Field {...moment} />}
    </g>
  );
}

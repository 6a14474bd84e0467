/** Hits raise a sandcastle while misses bring in the tide. A win flies its flags. */
import type { Moment } from '../../../../present/story.js';
import { Cloud } from '../parts/cloud.js';
import { Confetti } from '../parts/confetti.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf, troubleOf } from '../parts/feelings.js';
import { BROWN, PURPLE, RED, SKY, WHITE, YELLOW } from '../parts/palette.js';
import { Pieces } from '../parts/pieces.js';
import { At, Glide, type Placement } from '../parts/place.js';
import { Scatter } from '../parts/scatter.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Sun } from '../parts/sun.js';
import { Trace } from '../parts/trace.js';

const SEA = '#2fb0e3';
const SURF = '#7fdcef';
const BEACH = '#ffe9b3';
const SAND = '#f2bd62';
const WET_SAND = '#d9993f';

const SHORE = `M-20 0${'q15 9 30 0t30 0'.repeat(6)}`;

interface TowerProps {
  readonly x: number;
  readonly base?: number;
}

const Tower = ({ x, base = 0 }: TowerProps) => (
  <At x={x} y={base - 42}>
    <Shape d="M-11 10h22l2 32h-26z" color={SAND} width={3} />
    <Shape d="M8 10h3l2 32H9z" color={WET_SAND} width={2} opacity={0.5} />
    <Shape d="M-14 0h5v5h6V0h6v5h6V0h5v12h-28z" color={WET_SAND} width={2.5} />
    <Line d="M0 22v5" color={BROWN} width={6} />
  </At>
);

const Roof = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement}>
    <At y={-14} motion="sway">
      <Shape d="M0-17l16 5-16 5z" color={color} width={2} />
      <Line d="M0 0v-18" color={BROWN} width={2} />
    </At>
    <Shape d="M-15 4 0-15 15 4z" color={color} width={4} />
  </At>
);

const Roofs = () => (
  <g>
    <Roof y={-103} scale={1.15} color={RED} />
    <Roof x={-31} y={-72} color={PURPLE} />
    <Roof x={31} y={-72} color={PURPLE} />
    <Roof x={-56} y={-42} color={RED} />
    <Roof x={56} y={-42} color={RED} />
  </g>
);

/** The keep rises with every hit, and the rest is added around it. */
const Castle = ({ progress }: { readonly progress: number }) => (
  <g>
    <Trace d="M0-14V-84" color={SAND} width={28} share={progress} />
    <Glide y={-30 - 72 * progress}>
      <Shape d="M-14 10h28v20h-28z" color={SAND} />
      <Shape d="M-17 0h7v5h6V0h8v5h6V0h7v12h-34z" color={WET_SAND} width={3} />
      <Line d="M0 21v4" color={BROWN} width={7} />
    </Glide>
    <Pieces share={progress}>
      <g>
        <Shape d="M-44 0v-28h88V0z" color={SAND} width={2} />
        <Line d="M-44-28h88M-32-20h8m46 8h8M-28-9h8m42-14h8" color={WET_SAND} />
        <Shape d="M-10 0v-14a10 10 0 0 1 20 0V0z" color={BROWN} width={2} />
      </g>
      <Tower x={-56} />
      <Tower x={56} />
      <Tower x={-31} base={-30} />
      <Tower x={31} base={-30} />
      <Line d="M-30-28h0m15 0h0m15 0h0m15 0h0m15 0h0" color={WHITE} width={7} />
      <Roofs />
    </Pieces>
  </g>
);

const Claw = ({ side, isUp }: { readonly side: number; readonly isUp: boolean }) => (
  <At x={side * 14} turn={side * (isUp ? 25 : 65)} motion="sway">
    <Line d="M0 0v-14" color={RED} width={4} />
    <Shape d="M-3-27c-11 12 0 15 3 15s14-3 3-15l-3 9z" color={RED} width={2} />
  </At>
);

const Crab = ({ mood }: { readonly mood: Mood }) => (
  <At x={256} y={160} scale={mood === 'joyful' ? 1.15 : 0.95} motion="hop">
    <Line d="M-24 12l4-6h40l4 6M-16 16l4-7h24l4 7" color={RED} />
    <Claw side={-1} isUp={mood === 'joyful'} />
    <Claw side={1} isUp={mood === 'joyful'} />
    <Oval r={19} ry={14} color={RED} />
    <Face mood={mood} scale={0.8} />
  </At>
);

const Bucket = () => (
  <At x={44} y={162} turn={-8}>
    <Line d="M3-8l6-16m-4-2 8 3" color={YELLOW} width={4} />
    <Shape d="M-11-9h22L8 11H-8z" color={PURPLE} width={4} />
    <Line d="M-13-9h26M-11-7q11 18 22 0" color={WHITE} width={2} />
  </At>
);

const Sailboat = () => (
  <At x={56} y={76}>
    <Shape d="M-2-26v20h-14zM3-20l10 14H3z" color={WHITE} width={2} />
    <Shape d="M-15-1h30L9 5H-9z" color={RED} width={3} />
  </At>
);

const Tide = ({ reach }: { readonly reach: number }) => (
  <g>
    <Glide y={100 + 76 * reach}>
      <Shape d={`${SHORE}v-100H-20z`} color={SURF} />
      <Line d={SHORE} color={WHITE} width={5} />
      <Line
        d="M30-16q6 4 12 0m190-2q6 4 12 0m34-14q6 4 12 0M60-40q6 4 12 0"
        color={WHITE}
        width={2}
      />
    </Glide>
    <Shape d="M0 70h320v22q-80 8-160 0T0 92z" color={SEA} />
  </g>
);

export function Scene(moment: Moment) {
  const { progress, status } = moment;
  const mood = moodOf(moment);
  return (
    <g>
      <Wash color={BEACH} />
      <Scatter count={24} area={[0, 116, 320, 84]} draw={() => <Oval r={1.6} color={SAND} />} />
      <Tide reach={status === 'won' ? 0 : troubleOf(moment)} />
      <Shape d="M0 0h320v71H0z" color={SKY} />
      <Sun mood={mood} x={262} y={44} scale={0.75} />
      <Cloud x={88} y={34} scale={0.7} />
      <Sailboat />
      {status === 'won' && <Confetti />}
      <At x={144} y={164}>
        <Oval y={2} r={80} ry={10} color={WET_SAND} />
        {status === 'lost' ? (
          <Shape d="M-66 2C-30-4-30-30 0-30S30-4 66 2z" color={SAND} width={6} />
        ) : (
          <Castle progress={progress} />
        )}
      </At>
      <Bucket />
      <Crab mood={mood} />
    </g>
  );
}

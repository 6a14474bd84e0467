/** Hits take a submarine down to a chest while misses pop its bubbles. A win opens the chest. */
import type { Moment } from '../../../../present/story.js';
import { Cloud } from '../parts/cloud.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf } from '../parts/feelings.js';
import {
  BLUE,
  BROWN,
  GREEN,
  INK,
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
import { Sparkle } from '../parts/sparkle.js';
import { Sun } from '../parts/sun.js';
import { upTo } from '../parts/up-to.js';

const HAZE = '#c9efff';
const SHALLOWS = '#35b5e5';
const MIDWATER = '#2799d8';
const DEPTHS = '#217fc9';
const SAND = '#f7dc9c';
const DARK_WOOD = '#6b3f26';
const SKIN = '#cf9163';

const WAVES = `M0 50${'q10 6 20 0t20 0'.repeat(8)}V200H0z`;
const BUBBLES_A_COLUMN = 9;

const Boat = () => (
  <At x={204} y={50}>
    <Shape d="M-12-8v-12H8v12z" color={WHITE} width={4} />
    <Line d="M-7-16h0m10 0h0" color={BLUE} width={6} />
    <Shape d="M-28-8h58L20 6h-42z" color={RED} width={4} />
  </At>
);

const Sea = () => (
  <g>
    <Shape d={WAVES} color={SHALLOWS} />
    <Shape d="M0 92q80-18 160 0t160 0v108H0z" color={MIDWATER} />
    <Shape d="M0 128q80 18 160 0t160 0v72H0z" color={DEPTHS} />
    <Line
      d="M282 172q-10-14 0-28t0-28m12 56q10-12 2-24t4-20M96 176q-8-10-2-18t0-16"
      color={GREEN}
      width={6}
    />
    <Line d="M18 172v-14l-8-10v-8m8 18 7-12-3-9m3 9 6-4M10 148l-7-2" color={PINK} width={6} />
    <Shape d="M0 168q70-8 140 2 100-18 180-4v34H0z" color={SAND} width={2} />
    <At x={130} y={176} turn={14}>
      <Line d="M0-8V0l8-3M0 0l5 7M0 0l-5 7M0 0l-8-3" color={RED} width={4.5} />
    </At>
  </g>
);

const Submarine = ({ mood }: { readonly mood: Mood }) => (
  <At motion="hop">
    <Line d="M-42-9V9M-42 0h10M0-24v-10h7" color={RED} width={5} />
    <Shape d="M-10-16l2-9H7l3 9M-26 0l-8-14v28z" color={ORANGE} width={4} />
    <Oval r={34} ry={22} color={ORANGE} />
    <Oval y={-2} r={33} ry={20} color={YELLOW} />
    <Oval x={9} r={16} color={WHITE} />
    <Oval x={9} r={13} color={SKIN} />
    <Shape d="M-4-3C-1-17 19-17 22-3Q14-6 12-10 6-5-4-3" color={INK} />
    <Face mood={mood} x={9} y={2} scale={0.68} />
    <Oval x={-18} r={6.5} color={WHITE} />
    <Oval x={-18} r={4.5} color={BLUE} />
  </At>
);

const Fish = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement} motion="sway">
    <Shape d="M-10 0q8-12 17 0l7-5V5L7 0Q-2 12-10 0" color={color} width={3} />
    <Line d="M1-4v8" color={WHITE} width={2} />
    <Line d="M-5-1h0" color={INK} />
  </At>
);

/** One bubble for each miss that is left, as large as the allowance has room for. */
function Air({ misses, missesAllowed }: Moment) {
  const rows = Math.min(missesAllowed, BUBBLES_A_COLUMN);
  const gap = Math.min(24, 104 / rows);
  return (
    <g>
      {upTo(missesAllowed).map((bubble) => (
        <Glide
          key={bubble}
          x={42 + Math.floor(bubble / rows) * gap + ((bubble % rows) % 2) * 5}
          y={156 - (bubble % rows) * gap}
          scale={bubble < missesAllowed - misses ? gap / 20 : 0}
        >
          <Oval r={9} color={WHITE} />
          <Oval r={7.5} color={SKY} />
          <Line d="M-4-1q0-3 3-3" color={WHITE} width={2} />
        </Glide>
      ))}
    </g>
  );
}

const Hoard = () => (
  <At motion="pop">
    <Shape d="M-28-8l-4-26q32-14 64 0l-4 26z" color={BROWN} width={6} />
    <Shape d="M-24-8l-3-23q27-11 54 0l-3 23z" color={DARK_WOOD} />
    <Line d="M-21-8h42m-34-6h26M0-19h0" color={YELLOW} width={14} />
    <Line d="M-14-15h4M6-19h4M-3-11h4m14-1h4" color={ORANGE} width={2} />
    <Shape d="M0-33l6 6-6 8-6-8z" color={RED} width={2} />
    <Shape d="M-22-20l4 4-4 6-4-6z" color={GREEN} width={2} />
    <Shape d="M21-23l4 4-4 6-4-6z" color={PURPLE} width={2} />
    <Line d="M-44 22h5m-9-4h5m80 4h5m-3-5h4" color={ORANGE} width={4} />
  </At>
);

const Chest = ({ isOpen }: { readonly isOpen: boolean }) => (
  <Glide x={isOpen ? 212 : 232} y={isOpen ? 142 : 154} scale={isOpen ? 1.45 : 0.95}>
    {isOpen ? (
      <Hoard />
    ) : (
      <Shape d="M-28-4q0-18 14-18h28q14 0 14 18z" color={DARK_WOOD} width={4} />
    )}
    <Shape d="M-28-4h56l-2 25h-52z" color={BROWN} width={4} />
    <Line d="M-27 9h54" color={DARK_WOOD} width={1} />
    <Line d="M-29-4h58M-18-4v25M18-4v25" color={ORANGE} width={4} />
    <Line d="M0-2v4" color={YELLOW} width={12} />
    <Line d="M0-1v4" color={INK} />
  </Glide>
);

const Gleam = () => (
  <At x={212} y={134} motion="beat">
    <Oval y={-4} r={70} color={WHITE} opacity={0.3} />
    {[-80, -60, -40, -20, 0, 20, 40, 60, 80].map((turn) => (
      <At key={turn} turn={turn}>
        <Line d="M0-58v-16" color={YELLOW} width={6} />
      </At>
    ))}
    <Scatter count={12} area={[-66, -70, 132, 50]} draw={() => <Sparkle color={WHITE} />} />
  </At>
);

function berthOf({ progress, status }: Moment): Placement {
  if (status === 'won') return { x: 96, y: 116, turn: -8, scale: 1.25 };
  if (status === 'lost') return { x: 132, y: 54, scale: 0.85 };
  return { x: 116 + 44 * progress, y: 62 + 78 * progress, turn: progress && 12 };
}

export function Scene(moment: Moment) {
  const { progress, status } = moment;
  return (
    <g>
      <Wash color={HAZE} />
      <Sun mood={moodOf(moment)} x={270} y={36} scale={0.6} />
      <Cloud x={56} y={32} scale={0.7} />
      <Boat />
      <Sea />
      {status === 'won' ? <Gleam /> : <Air {...moment} />}
      <Pieces share={status === 'lost' ? 0 : progress}>
        <Fish x={272} y={68} color={ORANGE} />
        <Fish x={172} y={64} scale={0.8} color={PINK} />
        <Fish x={294} y={92} scale={0.8} color={RED} />
        <Fish x={54} y={74} turn={20} color={PURPLE} />
      </Pieces>
      <Chest isOpen={status === 'won'} />
      <Glide {...berthOf(moment)}>
        <Submarine mood={moodOf(moment)} />
      </Glide>
    </g>
  );
}

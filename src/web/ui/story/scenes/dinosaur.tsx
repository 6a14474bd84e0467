/** Hits crack an egg while misses bring on the night. A win hatches the baby. */
import type { Moment } from '../../../../present/story.js';
import { Confetti } from '../parts/confetti.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf, troubleOf } from '../parts/feelings.js';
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
  RED,
  SKY,
  WHITE,
} from '../parts/palette.js';
import { Pieces } from '../parts/pieces.js';
import { At, Glide, type Placement } from '../parts/place.js';
import { Scatter } from '../parts/scatter.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Snore } from '../parts/snore.js';
import { Sparkle } from '../parts/sparkle.js';
import { Sun } from '../parts/sun.js';
import { Trace } from '../parts/trace.js';

const DAWN = '#ffd998';
const NIGHT = '#3a2f8f';
const VOLCANO = '#a9749f';
const HIDE = '#35b8b0';
const HIDE_SHADE = '#23958f';
const BABY_HIDE = '#6fdcc0';
const STRAW = '#e3a94f';

const LOWER_SHELL = 'M-31 0l10-8 10 9 11-9 11 9 10-9 10 8C36 40-36 40-31 0';
const UPPER_SHELL = 'M-31 0l10-8 10 9 11-9 11 9 10-9 10 8C26-62-26-62-31 0';
const CRACK = 'M-30-1l9-7 10 9 11-9 11 9 10-9 9 7';

const Head = ({ color, mood }: { readonly color: string; readonly mood: Mood }) => (
  <g>
    <Line d="M-17-14h0m11-6h0m13 0h0" color={ORANGE} width={10} />
    <Oval r={23} ry={20} color={color} />
    <Oval x={8} y={6} r={22} ry={14} color={color} />
    <Face mood={mood} x={5} />
  </g>
);

const Parent = ({ mood }: { readonly mood: Mood }) => (
  <At x={84} y={140}>
    <Line d="M-38-14h0m12-9h0m14-4h0m20-19h0m4-14h0" color={ORANGE} width={12} />
    <Line d="M-16 14v14m38-14v14" color={HIDE_SHADE} width={14} />
    <Shape d="M-30-10Q-52 0-58-24-66 16-24 20" color={HIDE} width={4} />
    <Oval x={-6} r={38} ry={26} color={HIDE} />
    <Line d="M16-2q10-30 10-66" color={HIDE} width={27} />
    <Line d="M-26 14v16M10 14v16" color={HIDE} width={16} />
    <Line d="M28-4q6-22 7-44" color={BABY_HIDE} width={7} />
    <Line d="M-24-8h0m13-6h0m2 13h0" color={HIDE_SHADE} width={8} />
    <Line d="M-28 35h0m6 0h0M8 35h0m6 0h0" color={CREAM} width={4} />
    <Glide x={32} y={mood === 'asleep' ? -66 : -78} turn={mood === 'joyful' ? -8 : 14} scale={1.15}>
      <At motion="sway">
        <Head color={HIDE} mood={mood} />
      </At>
    </Glide>
  </At>
);

const LowerShell = () => (
  <g>
    <Shape d={LOWER_SHELL} color={WHITE} width={1} />
    <Line d="M-16 12h0m32-1h0M2 19h0" color={PINK} width={10} />
  </g>
);

const UpperShell = () => (
  <g>
    <Shape d={UPPER_SHELL} color={WHITE} width={1} />
    <Line d="M-8-34h0m23 11h0m-32 4h0" color={PINK} width={9} />
  </g>
);

const Egg = ({ progress }: { readonly progress: number }) => (
  <Glide turn={12 * Math.sin(progress * 20)}>
    <LowerShell />
    <UpperShell />
    <Trace d={CRACK} color={INK} width={2.5} share={progress} />
    <Pieces share={progress}>
      <Line d="M-21-8l5-7-2-6" color={INK} width={1.5} />
      <Line d="M-11 1l3 8-4 6" color={INK} width={1.5} />
      <g>
        <Shape d="M-13-20l8-7 6 3 8-3 6 8-4 9-11-1-9 2z" color={INK} width={2} />
        <Line d="M-5-18h0M6-18h0" color={WHITE} width={8} />
        <Line d="M-6-18h0M5-18h0" color={INK} width={4} />
      </g>
      <Shape d="M26 8q14 0 18-14 4 22-20 22" color={BABY_HIDE} width={3} />
      <Line d="M11 1l-3 8 4 6" color={INK} width={1.5} />
    </Pieces>
  </Glide>
);

const SleepingEgg = () => (
  <g>
    <Oval y={-9} r={31} ry={37} color={WHITE} />
    <Shape d="M-32-4q32 10 64 0C38 40-38 40-32-4" color={BLUE} width={3} />
    <Line d="M-31-3q31 10 62 0" color={SKY} width={7} />
    <Face mood="asleep" y={-15} scale={0.8} />
    <Snore x={30} y={-36} />
  </g>
);

const Hatchling = () => (
  <g>
    <At motion="hop">
      <Line d="M0 4v-24" color={BABY_HIDE} width={28} />
      <Line d="M-28-22 0-6l30-14" color={BABY_HIDE} width={9} />
      <Oval y={-6} r={8} ry={12} color={CREAM} />
      <At x={-2} y={-40}>
        <Head color={BABY_HIDE} mood="joyful" />
        <At x={9} y={-15} turn={20} scale={0.55}>
          <UpperShell />
        </At>
      </At>
    </At>
    <LowerShell />
  </g>
);

const Valley = () => (
  <g>
    <Shape d="M206 140l54-52h18l52 52z" color={VOLCANO} width={8} />
    <Shape d="M260 88h18l12 12-11-1-8 8-7-8-16 1z" color={RED} width={8} />
    <Shape d="M0 126q80-20 160 4t160-4v74H0z" color={GRASS} />
    <Line d="M44 130q4-34-4-60" color={BROWN} width={7} />
    <Shape d="M40 68q-22-14-34 10zq22-16 34 8zq-8-24-28-18zq8-24 26-20z" color={LEAF} width={6} />
    <Shape d="M0 158q160-22 320 0v42H0z" color={GREEN} />
  </g>
);

/** It comes up behind the egg, and keeps the misses showing once the sun has set. */
const Moon = ({ dark }: { readonly dark: number }) => (
  <Glide x={200} y={142 - 100 * dark}>
    <Shape d="M2-16A16 16 0 1 0 16 6 14 14 0 0 1 2-16" color={CREAM} width={2} />
  </Glide>
);

const Heart = (placement: Placement) => (
  <At {...placement} motion="beat">
    <Shape d="M0 8C-18-4-6-15 0-5 6-15 18-4 0 8" color={RED} width={2} />
  </At>
);

export function Scene(moment: Moment) {
  const { progress, misses, status } = moment;
  const isWon = status === 'won';
  const dark = isWon ? 0 : troubleOf(moment);
  return (
    <g>
      <Wash color={DAWN} />
      <Wash color={PINK} opacity={Math.min(1, dark * 2)} />
      <Wash color={NIGHT} opacity={dark ** 1.5} />
      <Scatter count={isWon ? 0 : misses} area={[150, 24, 136, 50]} draw={() => <Sparkle />} />
      <Sun mood={moodOf(moment)} x={266} y={46 + 76 * dark} scale={0.8} />
      <Moon dark={dark} />
      <Valley />
      <Wash color={NIGHT} opacity={dark ** 2 * 0.3} />
      {isWon && <Confetti />}
      <Parent mood={moodOf(moment)} />
      <Oval x={204} y={162} r={46} ry={11} color={BROWN} />
      <At x={204} y={134} scale={1.1}>
        {status === 'playing' && <Egg progress={progress} />}
        {status === 'lost' && <SleepingEgg />}
        {isWon && <Hatchling />}
      </At>
      <Line d="M162 163q42 16 84 0" color={STRAW} width={13} />
      <Line d="M168 163l12 7m8-3 14 6m8-1 12-5m6 4 12-7" color={BROWN} width={2} />
      {isWon && <Heart x={168} y={44} turn={12} scale={1.3} />}
      {isWon && <Heart x={160} y={88} turn={-16} scale={0.8} />}
    </g>
  );
}

/** Hits build and fuel a rocket while misses bring clouds. A win launches it among the stars. */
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
  ORANGE,
  PURPLE,
  RED,
  SKY,
  WHITE,
  YELLOW,
} from '../parts/palette.js';
import { Pieces } from '../parts/pieces.js';
import { At, Glide } from '../parts/place.js';
import { Scatter } from '../parts/scatter.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Sparkle } from '../parts/sparkle.js';
import { Sun } from '../parts/sun.js';
import { Trace } from '../parts/trace.js';

const SPACE = '#2b2670';
const NEBULA = '#3d3590';
const STORM = '#7c88b0';
const RAIN_CLOUD = '#c5cde8';
const STEEL = '#66739f';
const HULL_SHADE = '#dde5f7';
const SKIN = '#e9a877';

const HULL = 'M-17 38Q-33-24 0-62 33-24 17 38z';
const FINS = 'M-22 4Q-40 18-36 48l19-13zM22 4Q40 18 36 48L17 35z';

const Pilot = ({ mood }: { readonly mood: Mood }) => (
  <g>
    <Oval r={14} ry={13} color={SKIN} />
    <Shape d="M-13-4C-10-17 10-17 13-4Q6-6 3-10-4-5-13-4" color={INK} />
    <Face mood={mood} y={2} scale={0.7} />
  </g>
);

const Porthole = ({ hasPilot }: { readonly hasPilot: boolean }) => (
  <At y={-10}>
    <Oval r={17} color={BLUE} />
    <Oval r={12.5} color={SKY} />
    {hasPilot ? <Pilot mood="joyful" /> : <Line d="M-6 0l6-6" color={WHITE} />}
  </At>
);

const Rocket = ({ progress }: { readonly progress: number }) => (
  <Pieces share={progress}>
    <Shape d="M-11 34h22l3 12h-28z" color={STEEL} width={4} />
    <Shape d={FINS} color={RED} width={4} />
    <g>
      <Shape d={HULL} color={HULL_SHADE} width={3} />
      <Shape d="M-17 38Q-33-24 0-62 20-24 9 38z" color={WHITE} width={3} />
    </g>
    <Shape d="M0-62Q12-48 17-34q-17-6-34 0Q-12-48 0-62" color={RED} width={4} />
    <Porthole hasPilot={progress === 1} />
    <Shape d="M-20 17h40l-1 6h-38z" color={YELLOW} width={3} />
    <Line d="M0 20v26" color={RED} width={6} />
  </Pieces>
);

const Astronaut = ({ mood }: { readonly mood: Mood }) => (
  <At x={238} y={134}>
    <Line d="M-6 26v11M6 26v11M-16 25l8-8H8l10 4" color={ORANGE} width={8} />
    <Line d="M0 18v4" color={ORANGE} width={20} />
    <Line d="M-9 39h3m12 0h3M-17 26h0m36-5h0M-2 24h4" color={WHITE} width={7} />
    <Oval r={18} color={WHITE} />
    <Pilot mood={mood === 'asleep' ? 'worried' : mood} />
  </At>
);

const FuelTank = ({ level }: { readonly level: number }) => (
  <g>
    <Line d="M66 150q26 20 56 6" color={INK} width={4} />
    <Line d="M62 72v84" color={STEEL} width={28} />
    <Line d="M62 72v84" color={WHITE} width={20} />
    <Trace d="M62 156V72" color={ORANGE} width={14} share={level} />
    <Line d="M68 80h4m-4 22h4m-4 22h4m-4 22h4" color={STEEL} width={2} />
    <Line d="M48 170h28" color={STEEL} width={8} />
  </g>
);

const Rain = () => (
  <g>
    <Scatter
      count={36}
      area={[0, 60, 320, 110]}
      draw={() => <Line d="M0 0l-3 8" color={SKY} width={2} />}
    />
    <At x={258} y={155} turn={-12} scale={1.1}>
      <Line d="M0 0v-50" color={INK} width={2} />
      <Shape d="M-28-44c4-24 52-24 56 0q-9-6-19 0-9-6-18 0-10-6-19 0" color={YELLOW} width={3} />
    </At>
  </g>
);

function LaunchPad(moment: Moment) {
  const trouble = troubleOf(moment);
  return (
    <g>
      <Wash color={SKY} />
      <Sun mood="happy" x={240} y={52} scale={0.9} />
      <Wash color={STORM} opacity={trouble * 0.85} />
      <Scatter
        count={moment.misses}
        area={[60, 26, 200, 44]}
        draw={() => <Cloud color={RAIN_CLOUD} scale={0.8} />}
      />
      <Glide x={280 - 40 * trouble} y={54} scale={trouble && 0.7 + 0.8 * trouble}>
        <Cloud color={WHITE} />
        <Face mood="asleep" x={-3} y={-3} scale={0.6} />
      </Glide>
      <Shape d="M0 130q50-26 120 4 110-36 200-10v76H0z" color={GRASS} />
      <Shape d="M0 154q160-20 320 0v46H0z" color={GREEN} />
      <Line d="M100 164V66h12v98l-12-16 12-16-12-17 12-16-12-17 12-16m0 16h26" color={PURPLE} />
      <FuelTank level={moment.progress} />
      <Line d="M102 168h102" color={INK} width={11} />
      <Line d="M108 168h8m14 0h8m28 0h8m14 0h8" color={YELLOW} />
      <At x={160} y={113}>
        <Shape d={FINS + HULL} color={WHITE} opacity={0.4} />
        <Rocket progress={moment.progress} />
      </At>
      {moment.status === 'lost' && <Rain />}
      <Astronaut mood={moodOf(moment)} />
    </g>
  );
}

const Planet = () => (
  <At x={70} y={62} turn={-16} motion="sway">
    <Oval r={37} ry={9} color={YELLOW} />
    <Oval y={-1} r={28} ry={5} color={SPACE} />
    <Oval y={-2} r={21} color={ORANGE} />
    <Line d="M-35 1q35 17 70 0" color={YELLOW} width={4} />
    <Face mood="happy" y={-7} scale={0.8} />
  </At>
);

const Flight = () => (
  <g>
    <Wash color={SPACE} />
    <Line d="M0 170Q140 150 320 20" color={NEBULA} width={90} />
    <At motion="fall">
      <Scatter
        count={40}
        area={[0, 0, 320, 200]}
        draw={(index) => <Sparkle color={index % 2 ? WHITE : YELLOW} />}
      />
    </At>
    <Planet />
    <Oval x={50} y={250} r={110} ry={100} color={BLUE} />
    <Shape
      d="M10 170q30-14 46-6-4 14-26 14-4 16-20 14zm70 14q24-6 36 12H84z"
      color={GREEN}
      width={8}
    />
    <At x={256} y={142} motion="hop">
      <Oval r={25} color={CREAM} />
      <Line d="M-11-15h0m24 2h0M8 18h0" color={YELLOW} width={6} />
      <Face mood="joyful" />
    </At>
    <At x={178} y={84} turn={36} scale={1.1}>
      <At motion="soar">
        <At y={46} motion="beat">
          <Shape d="M-12 0Q-24 26 0 56 24 26 12 0" color={ORANGE} width={3} />
          <Shape d="M-6 0Q-13 18 0 36 13 18 6 0" color={YELLOW} />
        </At>
        <Rocket progress={1} />
      </At>
    </At>
  </g>
);

export function Scene(moment: Moment) {
  return moment.status === 'won' ? <Flight /> : <LaunchPad {...moment} />;
}

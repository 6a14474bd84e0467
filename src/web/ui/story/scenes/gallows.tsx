/** The classic, in chalk. Misses draw the figure while hits draw a way out, and a win sets it free. */
import type { Moment } from '../../../../present/story.js';
import { partyColor } from '../parts/confetti.js';
import { Face } from '../parts/face.js';
import { moodOf, troubleOf } from '../parts/feelings.js';
import { BLUE, BROWN, GRASS, GREEN, ORANGE, PINK, RED, SKY, YELLOW } from '../parts/palette.js';
import { PartyBalloon } from '../parts/party-balloon.js';
import { Pieces } from '../parts/pieces.js';
import { At, Glide, type Placement } from '../parts/place.js';
import { Scatter } from '../parts/scatter.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Sparkle } from '../parts/sparkle.js';
import { Trace } from '../parts/trace.js';
import { upTo } from '../parts/up-to.js';

const BOARD = '#28584d';
const SMUDGE = '#2e6155';
const CHALK = '#f5f5ea';

const FRAME = ['M66 166V32', 'M66 32h70', 'M66 58l26-26', 'M136 32v22'];
const FIGURE = [
  'M136 98a19 19 0 0 1 0-38 19 19 0 0 1 0 38',
  'M136 98v38',
  'M136 110l-16 10-12-6',
  'M136 110l16 10 12-6',
  'M136 136l-14 27h-7',
  'M136 136l14 27h7',
];
const STROKES = [...FRAME, ...FIGURE];

/** The misses share out the last strokes, so six misses draw the classic six parts. */
function strokesDrawn(moment: Moment): number {
  const atStake = Math.min(STROKES.length, Math.max(FIGURE.length, moment.missesAllowed));
  return STROKES.length - atStake * (1 - troubleOf(moment));
}

function Doodle(moment: Moment) {
  const drawn = strokesDrawn(moment);
  const hasHead = drawn > FRAME.length + 0.99;
  return (
    <g>
      <Line d={STROKES.join('')} color={CHALK} width={2} opacity={0.2} />
      {STROKES.map((d, stroke) => (
        <Trace key={d} d={d} color={CHALK} width={4} share={drawn - stroke} />
      ))}
      {hasHead && (
        <At x={136} y={80} motion="pop">
          <Line d="M-6-3h0M6-3h0" color={CHALK} width={4} />
          <Line
            d={moodOf(moment) === 'happy' ? 'M-7 5q7 7 14 0' : 'M-4 7q4 2 8 0'}
            color={CHALK}
            width={2}
          />
        </At>
      )}
    </g>
  );
}

const Ladder = ({ progress }: { readonly progress: number }) => (
  <g>
    <Trace d="M196 166 184 72" color={YELLOW} width={3.5} share={progress} />
    <Trace d="M218 166 206 72" color={YELLOW} width={3.5} share={progress} />
    {upTo(Math.floor(progress * 6.5)).map((rung) => (
      <At key={rung} x={194 - rung * 1.8} y={153 - rung * 14.4} motion="pop">
        <Line d="M0 0h22" color={YELLOW} />
      </At>
    ))}
  </g>
);

const Balloons = ({ share }: { readonly share: number }) => (
  <Pieces share={share}>
    <PartyBalloon color={RED} scale={1.2} turn={-9} />
    <PartyBalloon color={BLUE} scale={1.2} turn={13} />
    <PartyBalloon color={YELLOW} scale={0.9} turn={-22} />
    <PartyBalloon color={PINK} scale={0.9} turn={26} />
    <PartyBalloon color={GREEN} scale={0.9} turn={2} />
  </Pieces>
);

const Escape = () => (
  <g>
    <Scatter
      count={22}
      area={[20, 16, 280, 130]}
      draw={(index) => <Sparkle color={partyColor(index)} />}
    />
    <At x={22} y={50} scale={0.7}>
      <Line d={FRAME.join('')} color={CHALK} width={4} opacity={0.5} />
    </At>
    <Line d="M104 128q14-16 36-16m-26 28q12-12 28-13" color={SKY} width={2.5} />
    <At motion="hop">
      <At x={222} y={98} turn={14}>
        <Balloons share={1} />
      </At>
      <At x={178} y={86} turn={-8}>
        <Line
          d="M0 18v30m0-20q-22 0-34-20M0 28q26 2 42-10M0 48l-18 14-16-6m34-8 22 6 8 16"
          color={CHALK}
          width={4.5}
        />
        <Shape d="M0 21l-10-4v9l20-9v9z" color={RED} width={2} />
        <Oval y={-3} r={21} color={CHALK} />
        <Line d="M-7-23l-3-6m10 5v-8m7 9 3-6" color={YELLOW} />
        <Face mood="joyful" y={-4} scale={1.15} />
      </At>
    </At>
  </g>
);

const ChalkFlower = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement} motion="sway">
    <Line d="M0 0v-14M0-2l5-5" color={GRASS} width={2} />
    <Line d="M-4-18h8M0-22v8" color={color} width={6} />
    <Oval y={-18} r={2.4} color={YELLOW} />
  </At>
);

const Chalkboard = () => (
  <g>
    <Wash color={BOARD} />
    <Line d="M30 70 110 24 60 130 220 30 150 140 290 70 250 140" color={SMUDGE} width={34} />
    <Line d="M10 167q70-3 150 0t150-1M92 166l-3-6m7 6 2-7m66 7-2-6m6 6 3-6" color={GRASS} />
    <Line d="M28 56a7 7 0 0 1 2-14 9 9 0 0 1 18 0 7 7 0 0 1 2 14z" color={SKY} width={2} />
    <ChalkFlower x={42} y={166} color={PINK} />
    <ChalkFlower x={278} y={166} color={SKY} scale={0.8} />
    <Line d="M0 0h320v200H0z" color={BROWN} width={12} />
    <Shape d="M0 178h320v22H0z" color={BROWN} />
    <Line d="M0 179h320" color={ORANGE} opacity={0.6} />
    <Line d="M226 175h16" color={PINK} width={5} />
    <Line d="M200 175h16" color={CHALK} width={5} />
  </g>
);

export function Scene(moment: Moment) {
  const { progress, status } = moment;
  return (
    <g>
      <Chalkboard />
      {status === 'won' ? <Escape /> : <Doodle {...moment} />}
      {status === 'playing' && (
        <g>
          <Ladder progress={progress} />
          <Glide x={250} y={164 - 60 * progress}>
            <Balloons share={progress} />
          </Glide>
        </g>
      )}
    </g>
  );
}

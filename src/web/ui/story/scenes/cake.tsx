/** Hits stack a cake and hang its bunting while misses bring mice. A win starts the party. */
import type { Moment } from '../../../../present/story.js';
import { Confetti, partyColor } from '../parts/confetti.js';
import { Face } from '../parts/face.js';
import { type Mood, moodOf } from '../parts/feelings.js';
import {
  BLUE,
  BROWN,
  CREAM,
  GRASS,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  WHITE,
  YELLOW,
} from '../parts/palette.js';
import { PartyBalloon } from '../parts/party-balloon.js';
import { Pieces } from '../parts/pieces.js';
import { At, type Placement } from '../parts/place.js';
import { Line, Oval, Shape, Wash } from '../parts/shapes.js';
import { Snore } from '../parts/snore.js';
import { upTo } from '../parts/up-to.js';

const WALL = '#bdeee0';
const STRIPE = '#a8e4d4';
const CLOTH = '#ffc9d6';
const SPONGE = '#f5c47c';
const ICING = '#ff7fa8';
const FUR = '#a9a5c4';

const FLAGS_A_SWAG = 13;
const MICE_A_ROW = 14;

/** Two swags, hung from the left. The newest flag may be part-grown, so the smallest hit shows. */
const Bunting = ({ flags }: { readonly flags: number }) => (
  <g>
    <Line d="M0 8l30 16q65 32 130 0 65 32 130 0l30-16" color={WHITE} width={1.5} />
    {upTo(Math.ceil(flags)).map((flag) => {
      const along = ((flag % FLAGS_A_SWAG) + 0.5) / FLAGS_A_SWAG;
      const y = 24 + 64 * along * (1 - along);
      return (
        <At
          key={flag}
          x={35 + flag * 10}
          y={y}
          turn={26 - 52 * along}
          scale={Math.min(1, flags - flag)}
          motion="pop"
        >
          <Shape d="M-4 0h8L0 11z" color={partyColor(flag)} width={1.5} />
        </At>
      );
    })}
  </g>
);

interface LayerProps {
  readonly y: number;
  readonly drips: number;
  readonly sponge: string;
  readonly icing: string;
}

const Layer = ({ y, drips, sponge, icing }: LayerProps) => (
  <At x={-drips * 6} y={y}>
    <Shape d={`M0 0h${drips * 12}v22H0z`} color={sponge} width={6} />
    <Shape d={`M0 0${'a6 3.5 0 0 0 12 0'.repeat(drips)}V0z`} color={icing} width={6.5} />
  </At>
);

const Candles = ({ isLit }: { readonly isLit: boolean }) => (
  <g>
    {[-16, 0, 16].map((x, candle) => (
      <At key={x} x={x} y={-96}>
        <Line d="M0 3v10" color={partyColor(candle * 2)} width={5} />
        {isLit && (
          <At motion="beat">
            <Oval y={-7} r={8} color={CREAM} opacity={0.7} />
            <Shape d="M0-14c8 10 3 13 0 13s-8-3 0-13" color={ORANGE} />
            <Oval y={-4} r={2} ry={3} color={YELLOW} />
          </At>
        )}
      </At>
    ))}
  </g>
);

const Cake = ({ progress, mood }: { readonly progress: number; readonly mood: Mood }) => (
  <g>
    <Layer y={-28} drips={8} sponge={SPONGE} icing={progress ? ICING : SPONGE} />
    <Face mood={mood} y={-12} scale={0.8} />
    <Pieces share={progress}>
      <Layer y={-55} drips={6} sponge={BROWN} icing={CREAM} />
      <Line d="M-45-35h0m90 0h0" color={RED} width={10} />
      <Layer y={-81} drips={4} sponge={ICING} icing={WHITE} />
      <Line
        d="M-28-40l3 2m12 0 3-2m10 0 3 2m10 0 3-2m10 0 3 2M-14-65h0m14 0h0m14 0h0"
        color={YELLOW}
      />
      <Candles isLit={mood === 'joyful'} />
      <Line d="M-33-61h0m66 0h0" color={RED} width={9} />
    </Pieces>
  </g>
);

const Mouse = ({ mood, girth = 11 }: { readonly mood: Mood; readonly girth?: number }) => (
  <g>
    <Line d="M8-3q16 2 13-12M-8 0h3M5 0h3" color={ICING} width={2.5} />
    <Oval y={-11} r={girth} ry={11} color={FUR} />
    <Oval y={-8} r={girth - 5} ry={7} color={WHITE} />
    <Line
      d={mood === 'joyful' ? 'M-17-21l9 6m25-6-9 6' : 'M-9-14l4 4m14-4-4 4'}
      color={FUR}
      width={4}
    />
    <Line d="M-11-35h0m22 0h0" color={FUR} width={15} />
    <Line d="M-11-35h0m22 0h0" color={PINK} width={9} />
    <Oval y={-25} r={12} ry={10} color={FUR} />
    <Face mood={mood} y={-26} scale={0.6} />
    <Oval y={-25} r={1.6} color={ICING} />
  </g>
);

/** A mouse and a crumb for each miss. They fill the table from its ends, where the cake isn't. */
function Nibblers({ misses, missesAllowed }: Moment) {
  const isCrowd = missesAllowed > 6;
  return (
    <g>
      {upTo(misses).map((mouse) => {
        const side = mouse % 2 ? -1 : 1;
        const row = Math.floor(mouse / MICE_A_ROW);
        const seat = Math.floor((mouse % MICE_A_ROW) / 2) + row / 2;
        const x = 160 + side * (isCrowd ? 122 - seat * 14 : 112 - seat * 31);
        return (
          <At
            key={mouse}
            x={x}
            y={isCrowd ? 164 + row * 13 : 174}
            scale={isCrowd ? 0.55 : 0.85}
            motion="pop"
          >
            <Mouse mood="happy" />
            <Shape d="M-4-14l7-1 2 7-8 1z" color={ORANGE} width={2} />
          </At>
        );
      })}
    </g>
  );
}

const Guest = ({ x, color }: { readonly x: number; readonly color: string }) => (
  <At x={x} y={170} scale={1.3} motion="hop">
    <Mouse mood="joyful" />
    <Shape d="M-5-35l5-15 5 15z" color={color} width={2} />
    <Oval y={-51} r={2.5} color={YELLOW} />
  </At>
);

const Party = () => (
  <g>
    <Confetti />
    <PartyBalloon x={50} y={140} turn={-2} scale={1.35} color={RED} />
    <PartyBalloon x={50} y={140} turn={24} scale={1.45} color={YELLOW} />
    <PartyBalloon x={270} y={140} turn={2} scale={1.35} color={BLUE} />
    <PartyBalloon x={270} y={140} turn={-24} scale={1.45} color={PURPLE} />
    <Guest x={72} color={BLUE} />
    <Guest x={248} color={RED} />
  </g>
);

const Leftovers = () => (
  <At scale={1.2} y={-3} motion="pop">
    <Line d="M-36 0h0m8-1h0m56 1h0m10 0h0" color={ORANGE} width={4} />
    <Mouse mood="asleep" girth={16} />
    <Snore x={22} y={-44} color={PURPLE} />
  </At>
);

const Present = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement}>
    <Shape d="M-13 0v-20h-2v-5h30v5h-2V0z" color={color} width={3} />
    <Line d="M0 0v-27c-16-14-14 4 0 0 14 4 16-14 0 0" color={YELLOW} />
  </At>
);

const Window = () => (
  <At x={66} y={86}>
    <Shape d="M-22-22h44v44h-44z" color={WHITE} width={8} />
    <Shape d="M-22-22h44v44h-44z" color={SKY} />
    <Oval x={-10} y={-10} r={7} color={YELLOW} />
    <Shape d="M-22 12q22-10 44 2v8h-44z" color={GRASS} />
    <Line d="M0-22v44M-22 0h44" color={WHITE} />
  </At>
);

const Furnishings = () => (
  <g>
    <Window />
    <Present x={240} y={142} color={PURPLE} />
    <Present x={270} y={143} scale={0.75} color={RED} />
  </g>
);

const Room = () => (
  <g>
    <Wash color={WALL} />
    <Line d={`M20 0${'v140m40-140'.repeat(8)}`} color={STRIPE} width={18} />
    <Shape d="M0 138h320v62H0z" color={CLOTH} />
    <Shape d={`M0 200v-14${'q10 10 20 0'.repeat(16)}v14z`} color={ICING} />

    <Shape d="M154 146h12l10 11h-32z" color={WHITE} width={3} />
    <Line d="M100 144h120" color={WHITE} width={6} />
  </g>
);

export function Scene(moment: Moment) {
  const { progress, status } = moment;
  return (
    <g>
      <Room />
      {status === 'won' ? <Party /> : <Furnishings />}
      <Bunting flags={status === 'lost' ? 0 : 2 * FLAGS_A_SWAG * progress} />
      <At x={160} y={144}>
        {status === 'lost' ? <Leftovers /> : <Cake progress={progress} mood={moodOf(moment)} />}
      </At>
      {status === 'playing' && <Nibblers {...moment} />}
    </g>
  );
}

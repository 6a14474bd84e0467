import type { Mood } from './feelings.js';
import { INK, PINK, WHITE } from './palette.js';
import { At, type Placement } from './place.js';
import { Line, Oval, Shape } from './shapes.js';

const EXPRESSIONS: Record<Mood, string> = {
  happy: 'M-4 5q4 4 8 0',
  worried: 'M-3 8q3-3 6 0M-11-8l5-2M11-8l-5-2',
  joyful: 'M-11-2q3-6 7 0M11-2q-3-6-7 0',
  asleep: 'M-11-2q3 4 7 0M11-2q-3 4-7 0M-2 7h4',
};

/** Fits a head of radius 18. */
export const Face = ({ mood, ...placement }: Placement & { readonly mood: Mood }) => (
  <At {...placement}>
    <Line d="M-12 4h1M12 4h-1" color={PINK} width={6} />
    <Line d={EXPRESSIONS[mood]} color={INK} width={1.8} />
    {(mood === 'happy' || mood === 'worried') && (
      <g>
        <Line d="M-7-3v1M7-3v1" color={INK} width={5.4} />
        <Line d="M-6-4h0M8-4h0" color={WHITE} width={1.8} />
      </g>
    )}
    {mood === 'joyful' && (
      <g>
        <Shape d="M-6 4H6A6 7 0 0 1-6 4" color={INK} width={1} />
        <Oval y={9} r={3} ry={2} color={PINK} />
      </g>
    )}
  </At>
);

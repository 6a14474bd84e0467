import { BLUE, GREEN, PINK, PURPLE, RED, YELLOW } from './palette.js';
import { At } from './place.js';
import { Scatter } from './scatter.js';
import { Line } from './shapes.js';

const PARTY_COLORS = [RED, YELLOW, BLUE, PINK, GREEN, PURPLE];

/** A bright colour for each of a row of things, unlike its neighbours'. */
export const partyColor = (index: number): string =>
  PARTY_COLORS[index % PARTY_COLORS.length] ?? RED;

const scrap = (index: number) => (
  <At turn={index * 50}>
    <Line d="M-3 0q3-2 6 0" color={partyColor(index)} />
  </At>
);

export const Confetti = () => (
  <At motion="fall">
    <Scatter count={36} area={[0, 0, 320, 140]} draw={scrap} />
  </At>
);

import { WHITE } from './palette.js';
import { At, type Placement } from './place.js';
import { Shape } from './shapes.js';

const PUFFS = 'M-22 10a9 9 0 0 1 0-18 15 15 0 0 1 28-5 10 10 0 0 1 15 5 9 9 0 0 1 1 18z';

export const Cloud = ({ color = WHITE, ...placement }: Placement & { readonly color?: string }) => (
  <At {...placement}>
    <Shape d={PUFFS} color={color} />
  </At>
);

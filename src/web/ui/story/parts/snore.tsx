import { WHITE } from './palette.js';
import { At, type Placement } from './place.js';
import { Line } from './shapes.js';

export const Snore = ({ color = WHITE, ...placement }: Placement & { readonly color?: string }) => (
  <At {...placement} motion="pop">
    <Line d="M0 0h6l-6 7h6m5-20h9l-9 10h9" color={color} width={2} />
  </At>
);

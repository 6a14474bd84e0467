import { WHITE } from './palette.js';
import { At, type Placement } from './place.js';
import { Line, Shape } from './shapes.js';

/** Its origin is the end of its string, so balloons placed together and turned make a bunch. */
export const PartyBalloon = ({ color, ...placement }: Placement & { readonly color: string }) => (
  <At {...placement} motion="sway">
    <Line d="M0 0q3-16 0-32" color={WHITE} width={1} />
    <Shape d="M0-34c-18-8-15-29 0-29s18 21 0 29l2 3h-4z" color={color} width={1} />
    <Line d="M-7-52q1-5 5-6" color={WHITE} width={2} opacity={0.7} />
  </At>
);

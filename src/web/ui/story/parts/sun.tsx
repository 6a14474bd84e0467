import { Face } from './face.js';
import type { Mood } from './feelings.js';
import { YELLOW } from './palette.js';
import { Glide, type Placement } from './place.js';
import { Line, Oval } from './shapes.js';

const RAYS = 'M0-23v-5M0 23v5M23 0h5M-23 0h-5M16 16l4 4M-16 16l-4 4M16-16l4-4M-16-16l-4-4';

export const Sun = ({ mood, ...placement }: Placement & { readonly mood: Mood }) => (
  <Glide {...placement}>
    <Line d={RAYS} color={YELLOW} width={4} />
    <Oval r={18} color={YELLOW} />
    <Face mood={mood} scale={0.9} />
  </Glide>
);

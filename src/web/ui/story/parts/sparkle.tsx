import { YELLOW } from './palette.js';
import { Shape } from './shapes.js';

export const Sparkle = ({ color = YELLOW }: { readonly color?: string }) => (
  <Shape d="M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5" color={color} width={1} />
);

/** Puts a drawing, made around its own origin, somewhere on the canvas. */
import type { ComponentChildren } from 'preact';

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
}

interface Props extends Placement {
  readonly children: ComponentChildren;
}

interface AtProps extends Props {
  /** A `pop` plays when the drawing appears. The others play on a win, around its origin. */
  readonly motion?: 'pop' | 'sway' | 'hop' | 'beat' | 'fall' | 'soar';
}

export const At = ({ x = 0, y = 0, scale = 1, turn = 0, motion, children }: AtProps) => (
  <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>
    {motion ? <g class={`story-${motion}`}>{children}</g> : children}
  </g>
);

/** For a placement that changes. It is a style because Safari won't ease the attribute. */
export const Glide = ({ x = 0, y = 0, scale = 1, turn = 0, children }: Props) => (
  <g
    class="story-glide"
    style={{ transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})` }}
  >
    {children}
  </g>
);

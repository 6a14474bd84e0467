import type { ComponentChildren } from 'preact';
import { At } from './place.js';

interface Props {
  readonly count: number;
  readonly area: readonly [x: number, y: number, width: number, height: number];
  readonly draw: (index: number) => ComponentChildren;
}

/** Strews drawings over an area. Irrational strides spread any count, and a new one moves no other. */
export const Scatter = ({ count, area: [x, y, width, height], draw }: Props) => (
  <g>
    {Array.from({ length: count }, (_, index) => (
      <At
        key={index}
        x={x + width * ((0.1 + index * 0.618) % 1)}
        y={y + height * ((0.2 + index * 0.414) % 1)}
        scale={1 - (index % 3) * 0.2}
        motion="pop"
      >
        {draw(index)}
      </At>
    ))}
  </g>
);

import type { ComponentChildren } from 'preact';
import { piecesAt } from '../../../../present/story.js';

interface Props {
  readonly share: number;
  readonly children: readonly ComponentChildren[];
}

/** Shows its children one by one as a share goes from 0 to 1. The last waits for 1. */
export const Pieces = ({ share, children }: Props) => (
  <g>
    {children.slice(0, piecesAt(children.length, share)).map((piece, index) => (
      <g key={index} class="story-pop">
        {piece}
      </g>
    ))}
  </g>
);

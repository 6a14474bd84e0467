import { Fragment } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Theme } from '../../../match/themes.js';
import { ART, type Shape } from './art.js';

interface Props {
  readonly theme: Theme;
  readonly misses: number;
  readonly allowed: number;
  readonly won?: boolean;
  /** Without one, the picture is decoration. */
  readonly label?: string;
}

const paths = (shapes: readonly Shape[]) =>
  shapes.map(([path, paint]) => <path key={path} d={path} class={paint} pathLength={1} />);

/** A part can be drawn some of the way, so any number of misses finishes exactly at the last. */
export function Drawing({ theme, misses, allowed, won, label }: Props) {
  const isEnding = won && ART[theme].won !== undefined;
  // Kept between renders, so that Preact has only the parts' classes to compare.
  const { backdrop, ghost, parts } = useMemo(() => {
    const shapes = isEnding ? [ART[theme].won ?? []] : ART[theme].parts;
    return {
      backdrop: <>{paths(ART[theme].backdrop)}</>,
      ghost: <g class="ghost">{paths(shapes.flat())}</g>,
      parts: shapes.map((part, index) => <Fragment key={index}>{paths(part)}</Fragment>),
    };
  }, [theme, isEnding]);
  const drawn = isEnding ? 1 : (misses * parts.length) / allowed;
  return (
    <svg
      class="drawing"
      viewBox="0 0 200 200"
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {backdrop}
      {ghost}
      {parts.map((shapes, index) => {
        const share = Math.max(0, Math.min(1, drawn - index));
        return (
          <g
            key={`${theme}${index}`}
            class={share === 1 ? 'part whole' : share > 0 ? 'part begun' : 'part'}
            style={{ '--share': String(share) }}
          >
            {shapes}
          </g>
        );
      })}
    </svg>
  );
}

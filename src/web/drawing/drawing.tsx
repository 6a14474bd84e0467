import type { Theme } from '../../play/themes.js';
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
  const { backdrop, won: ending } = ART[theme];
  const parts = won && ending ? [ending] : ART[theme].parts;
  const drawn = won && ending ? 1 : (misses * parts.length) / allowed;
  return (
    <svg
      class="drawing"
      viewBox="0 0 200 200"
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {paths(backdrop)}
      <g class="ghost">{paths(parts.flat())}</g>
      {parts.map((shapes, index) => {
        const share = Math.max(0, Math.min(1, drawn - index));
        return (
          <g
            key={`${theme}${index}`}
            class={share === 1 ? 'part whole' : share > 0 ? 'part begun' : 'part'}
            style={{ '--share': String(share) }}
          >
            {paths(shapes)}
          </g>
        );
      })}
    </svg>
  );
}

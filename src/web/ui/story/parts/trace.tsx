interface Props {
  readonly d: string;
  readonly color: string;
  readonly width: number;
  readonly share: number;
}

/** One unbroken stroke, drawn a share of the way along. */
export const Trace = ({ d, color, width, share }: Props) => (
  <path
    class="story-glide"
    d={d}
    fill="none"
    stroke={color}
    stroke-width={width}
    stroke-linejoin="round"
    stroke-linecap="round"
    pathLength={100}
    stroke-dasharray="100 200"
    stroke-dashoffset={100 * (1 - Math.max(0, Math.min(1, share)))}
    visibility={share > 0 ? undefined : 'hidden'}
  />
);

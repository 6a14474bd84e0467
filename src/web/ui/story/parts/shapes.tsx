/** The flat, rounded marks that everything is drawn with. */
interface Paint {
  readonly color: string;
  readonly opacity?: number;
}

interface PathProps extends Paint {
  readonly d: string;
  readonly width?: number;
}

interface OvalProps extends Paint {
  readonly x?: number;
  readonly y?: number;
  readonly r: number;
  readonly ry?: number;
}

/** A filled path. A `width` swells it and rounds its corners. */
export const Shape = ({ color, width = 0, ...path }: PathProps) => (
  <path fill={color} stroke={color} stroke-width={width} stroke-linejoin="round" {...path} />
);

/** A stroke with round ends, so a step of `h0` in its path is a dot. */
export const Line = ({ color, width = 3, ...path }: PathProps) => (
  <path
    fill="none"
    stroke={color}
    stroke-width={width}
    stroke-linejoin="round"
    stroke-linecap="round"
    {...path}
  />
);

export const Oval = ({ x, y, r, ry = r, color, opacity }: OvalProps) => (
  <ellipse cx={x} cy={y} rx={r} ry={ry} fill={color} opacity={opacity} />
);

/** Covers the whole canvas: a backdrop or, with an opacity, a change in the light. */
export const Wash = ({ color, opacity }: Paint) => (
  <path class="story-glide" d="M0 0h320v200H0z" fill={color} opacity={opacity} />
);

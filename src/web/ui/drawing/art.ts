/** The pictures, on a 200×200 canvas. Each has a backdrop, and eight parts in the order drawn. */
import type { Theme } from '../../../match/themes.js';

/** A path, and the class in drawing.css that colours it. */
export type Shape = readonly [path: string, paint?: string];

interface Art {
  readonly backdrop: readonly Shape[];
  readonly parts: readonly (readonly Shape[])[];
  /** What a win shows instead, where the parts so far would be no way to celebrate. */
  readonly won?: readonly Shape[];
}

const circle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}a${r} ${r} 0 110 ${2 * r}a${r} ${r} 0 110 ${-2 * r}z`;
const dots = (...points: (readonly [number, number])[]): Shape[] =>
  points.map(([x, y]) => [circle(x, y, 1), 'ink']);
const sparkle = (x: number, y: number): Shape => [`M${x - 5} ${y}h10M${x} ${y - 5}v10`, 'sparkle'];
const ground = (paint: string): Shape => ['M14 190c20-22 152-22 172 0z', `${paint} flat`];
const sun: Shape = [circle(170, 28, 13), 'yellow flat'];

const petal = (sixth: number): Shape => {
  const angle = (sixth * Math.PI) / 3;
  return [
    circle(Math.round(100 + 27 * Math.sin(angle)), Math.round(60 - 27 * Math.cos(angle)), 16),
    'pink',
  ];
};

export const ART: Readonly<Record<Theme, Art>> = {
  gallows: {
    backdrop: [ground('green'), sun],
    won: [
      [circle(100, 72, 20), 'yellow'],
      ...dots([93, 68], [107, 68]),
      ['M91 77q9 10 18 0'],
      ['M100 92v48M100 106L70 86M100 106l30-20M100 140l-17 34h-7M100 140l17 34h7', 'limbs'],
      sparkle(52, 66),
      sparkle(148, 66),
      sparkle(100, 30),
    ],
    parts: [
      [['M47 180V16h11v164z', 'brown']],
      [['M58 50l24-23h12L58 62z', 'brown'], ['M40 16h96v11H40z', 'brown'], ['M122 27v20']],
      [[circle(122, 65, 18), 'yellow'], ...dots([115, 63], [129, 63]), ['M117 73h10']],
      [['M122 83v44']],
      [['M122 94l-22 19']],
      [['M122 94l22 19']],
      [['M122 127l-17 29h-7']],
      [['M122 127l17 29h7']],
    ],
  },
  snowman: {
    backdrop: [
      ground('ice'),
      sparkle(28, 40),
      sparkle(172, 30),
      sparkle(178, 140),
      sparkle(22, 132),
    ],
    parts: [
      [[circle(100, 149, 34), 'white']],
      [[circle(100, 101, 26), 'white']],
      [[circle(100, 60, 20), 'white']],
      [
        ['M75 96L46 76M54 82l-12 3M54 82l-2-13', 'twig'],
        ['M125 96l29-20M146 82l12 3M146 82l2-13', 'twig'],
      ],
      dots([100, 101], [100, 113], [100, 142], [100, 156]),
      [...dots([92, 55], [107, 55]), ['M99 60l19 5-19 3z', 'orange']],
      [
        ['M108 82l4 25 10-2-4-26z', 'red'],
        ['M81 74q19 10 38 0l2 8q-21 11-42 0z', 'red'],
      ],
      [
        ['M86 42V17h28v25z', 'blue'],
        ['M76 40h48v6H76z', 'blue'],
      ],
    ],
  },
  rocket: {
    backdrop: [
      ground('ice'),
      sparkle(30, 44),
      sparkle(168, 84),
      sparkle(42, 100),
      [circle(166, 32, 12), 'yellow flat'],
    ],
    parts: [
      [['M79 132q-5-20-5-42h52q0 22-5 42z', 'white']],
      [['M74 90q0-26 7-43h38q7 17 7 43z', 'white']],
      [['M81 47q7-22 19-35 12 13 19 35z', 'red']],
      [[circle(100, 70, 11), 'blue']],
      [['M75 104q-22 14-20 42l24-14z', 'red']],
      [['M125 104q22 14 20 42l-24-14z', 'red']],
      [['M88 132h24l4 11H84z', 'blue']],
      [
        ['M87 146q-5 20 13 40 18-20 13-40z', 'orange'],
        ['M95 149q-2 10 5 20 7-10 5-20z', 'yellow flat'],
      ],
    ],
  },
  flower: {
    backdrop: [ground('green'), sun],
    parts: [
      [
        ['M80 156h40l-6 28H86z', 'orange'],
        ['M75 146h50v11H75z', 'orange'],
      ],
      [['M97 146V70h6v76z', 'green']],
      [['M97 136q-30 2-36-28 30-2 36 28z', 'green']],
      [['M103 128q30 2 36-28-30-2-36 28z', 'green']],
      [petal(0), petal(3)],
      [petal(1), petal(4)],
      [petal(2), petal(5)],
      [[circle(100, 60, 17), 'yellow'], ...dots([94, 57], [106, 57]), ['M94 65q6 6 12 0']],
    ],
  },
};

/** The colours that the pictures share. A scene names any others itself. */
export const INK = '#3a3055';
export const WHITE = '#fff';
export const RED = '#f2545b';
export const ORANGE = '#ff9a3c';
export const YELLOW = '#ffd447';
export const GREEN = '#4fbf6b';
export const BLUE = '#3d9be9';
export const PURPLE = '#9b6ce0';
export const PINK = '#ff9db5';
export const BROWN = '#96603c';
export const CREAM = '#fff3d6';
export const SKY = '#9adcf9';
export const LEAF = '#2e9e68';
export const GRASS = '#86d56f';

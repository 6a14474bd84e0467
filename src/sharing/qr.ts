import { encode } from 'uqr';

/** The bytes in the largest QR code, at the lowest error correction. */
const CAPACITY = 2953;

/** Past this, a phone has to be close and steady. */
export const EASY_TO_SCAN = 700;

/** Rows of dark and light modules, with their quiet border. Undefined if the link is too long. */
export const qrModules = (link: string): boolean[][] | undefined =>
  link.length <= CAPACITY ? encode(link, { ecc: 'L', border: 4 }).data : undefined;

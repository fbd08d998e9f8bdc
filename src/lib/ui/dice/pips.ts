import type { Face } from '$lib/rules/dice/dice';

// Points on a grid of three by three, as column and row.
const PIPS = ['11', '02 20', '02 11 20', '00 02 20 22', '00 02 11 20 22', '00 01 02 20 21 22'];

/** A face's pips as a path of dots, in a square of 24 that begins at `left`. */
export const pipsPath = (face: Face, left = 0): string =>
  (PIPS[face - 1] ?? '')
    .split(' ')
    .map(([x, y]) => `M${left + 6.5 + 5.5 * Number(x)} ${6.5 + 5.5 * Number(y)}h.01`)
    .join('');

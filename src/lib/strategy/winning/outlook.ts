/** What a player's final total may be. */
export interface Outlook {
  /** By the rules, the total can be no less and no more, however the player plays. */
  readonly least: number;
  readonly most: number;
  /** The chance of a total below this one. */
  below(total: number): number;
  /** Only where the distribution is not worked out, but taken as normal. */
  readonly normal?: Normal & { readonly cutOff: number };
}

export interface Normal {
  readonly mean: number;
  /** The standard deviation. */
  readonly spread: number;
}

export type Bounds = Pick<Outlook, 'least' | 'most'>;

export const shifted = ({ least, most }: Bounds, points: number): Bounds => ({
  least: least + points,
  most: most + points,
});

/** Φ, within 0.0000002: formula 26.2.19 of Abramowitz and Stegun. It needs no exponential. */
export function normalBelow(deviations: number): number {
  const x = Math.abs(deviations);
  const high = 0.0032776263 + x * (0.0000380036 + x * (0.0000488906 + x * 0.000005383));
  let power = 1 + x * (0.049867347 + x * (0.0211410061 + x * high));
  for (let squarings = 0; squarings < 4; squarings++) power *= power;
  return deviations < 0 ? 0.5 / power : 1 - 0.5 / power;
}

/** Whatever the curve has above `cutOff` counts as that total. */
export const normalOutlook = (
  { least, most }: Bounds,
  normal: Normal,
  cutOff: number,
): Outlook => ({
  least,
  most,
  normal: { ...normal, cutOff },
  below(total) {
    if (total <= least) return 0;
    return total > cutOff ? 1 : normalBelow((total - 0.5 - normal.mean) / normal.spread);
  },
});

/** `chances` are those of the least total, of one point more, and so on up to the most. */
export function exactOutlook(least: number, chances: ArrayLike<number>): Outlook {
  const most = least + chances.length - 1;
  const sums = new Float64Array(chances.length);
  for (let at = 1; at < sums.length; at++) {
    sums[at] = (sums[at - 1] as number) + (chances[at - 1] as number);
  }
  return {
    least,
    most,
    below: (total) => (total > most ? 1 : total <= least ? 0 : (sums[total - least] as number)),
  };
}

export const finishedOn = (total: number): Outlook => exactOutlook(total, [1]);

import { normalBelow, type Bounds, type Normal, type Outlook } from './outlook';

/** The rivals, taken together. Their totals are independent of each other and of the player's. */
export interface Field {
  /** The chance of winning with this final total. A win shared by n players counts 1/n. */
  chanceWith(total: number): number;
  /** The chance of winning with a final total that is normal, and within these bounds. */
  chanceAround(normal: Normal, bounds: Bounds): number;
  /** Keeps a chance at 0 or 1 if the rules settle it for such a total, and off both if not. */
  bounded(chance: number, bounds: Bounds): number;
}

interface Band extends Normal {
  readonly weight: number;
}

const BANDS = 16;
const STEPS_PER_BAND = 12;
/** A normal total is never looked for further than this many spreads from its mean. */
const WIDEST = 5;
/** The least chance of what the rules allow, where a forecast says that it never happens. */
const SLIMMEST = 1e-12;

function chanceWith(rivals: readonly Outlook[], total: number): number {
  // For each count: the chance that so many rivals draw level, and all the others stay below.
  const level = [1];
  for (const { below } of rivals) {
    const beaten = below(total);
    const drawn = below(total + 1) - beaten;
    level.push(0);
    for (let count = level.length - 1; count >= 0; count--) {
      level[count] =
        (level[count] as number) * beaten + (count > 0 ? (level[count - 1] as number) * drawn : 0);
    }
  }
  return level.reduce((chance, likelihood, count) => chance + likelihood / (count + 1), 0);
}

const lowest = ({ least, normal }: Outlook): number =>
  normal ? Math.max(least, Math.floor(normal.mean - WIDEST * normal.spread)) : least;

const highest = ({ most, normal }: Outlook): number =>
  normal ? Math.min(normal.cutOff, Math.ceil(normal.mean + WIDEST * normal.spread)) : most;

/**
 * The best rival's total, cut into bands that are each taken as normal. A turn asks about hundreds
 * of entries, and so each needs a few values of Φ in place of an integral.
 */
function bandsOf(rivals: readonly Outlook[]): Band[] {
  const only = rivals.length === 1 && rivals[0]?.normal;
  if (only) return [{ ...only, weight: 1 }];
  const from = Math.max(...rivals.map(lowest));
  const to = Math.max(...rivals.map(highest));
  const step = Math.ceil((to - from) / (BANDS * STEPS_PER_BAND));
  const allBelow = (total: number): number =>
    total > to ? 1 : rivals.reduce((chance, { below }) => chance * below(total), 1);

  let covered = allBelow(from + 1);
  const bands: Band[] = [{ weight: covered, mean: from, spread: 0 }];
  for (let total = from + 1; total <= to;) {
    let [weight, sum, squares] = [0, 0, 0];
    for (let steps = 0; steps < STEPS_PER_BAND; steps++, total += step) {
      const chance = allBelow(total + step) - covered;
      const middle = total + (step - 1) / 2;
      covered += chance;
      weight += chance;
      sum += chance * middle;
      squares += chance * middle ** 2;
    }
    if (weight <= 0) continue;
    const mean = sum / weight;
    bands.push({ weight, mean, spread: Math.sqrt(Math.max(0, squares / weight - mean ** 2)) });
  }
  return bands;
}

export function fieldOf(rivals: readonly Outlook[]): Field {
  if (rivals.length === 0) return { chanceWith: () => 1, chanceAround: () => 1, bounded: () => 1 };
  const sureOf = Math.max(...rivals.map(({ least }) => least));
  const ableTo = Math.max(...rivals.map(({ most }) => most));

  function bounded(chance: number, { least, most }: Bounds): number {
    if (most < sureOf) return 0;
    if (least > ableTo) return 1;
    return Math.min(1 - SLIMMEST, Math.max(SLIMMEST, chance));
  }

  const known = new Map<number, number>();
  let bands: Band[] | undefined;
  return {
    bounded,
    chanceWith(total) {
      let chance = known.get(total);
      if (chance === undefined) {
        chance = bounded(chanceWith(rivals, total), { least: total, most: total });
        known.set(total, chance);
      }
      return chance;
    },
    chanceAround({ mean, spread }, bounds) {
      let chance = 0;
      for (const band of (bands ??= bandsOf(rivals))) {
        const apart = Math.sqrt(spread * spread + band.spread * band.spread);
        chance += band.weight * normalBelow((mean - band.mean) / apart);
      }
      return bounded(chance, bounds);
    },
  };
}

export function chanceAgainst(field: Field, { least, most, below, normal }: Outlook): number {
  if (normal) return field.chanceAround(normal, { least, most });
  let chance = 0;
  for (let total = least; total <= most; total++) {
    const likelihood = below(total + 1) - below(total);
    if (likelihood > 0) chance += likelihood * field.chanceWith(total);
  }
  return field.bounded(chance, { least, most });
}

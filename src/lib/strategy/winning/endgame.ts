import { oncePerPosition } from '../solver/exact';
import { inLastTurn, openCount, type Position } from '../solver/position';
import { newStages } from '../solver/rolls';
import type { TurnSolver } from '../solver/turn';
import { entriesOf, type Entries, type EntrySolver } from './entries';
import { entryChances } from './entry-chances';
import type { Field } from './field';
import type { Bounds } from './outlook';

/** One position's last few turns, whoever the rivals are. Its figures are of the points to come. */
export interface Endgame extends Bounds {
  readonly mean: number;
  /** Null once the last turn is played. */
  readonly entries: Entries | null;
  /** For each of the turn's followers. */
  readonly next: readonly Endgame[];
  /** Under highest-average play: the chance of the least, of one point more, and so on. */
  distribution(): Float64Array;
}

const NOTHING_MORE = Float64Array.of(1);
const OVER: Endgame = {
  least: 0,
  most: 0,
  mean: 0,
  entries: null,
  next: [],
  distribution: () => NOTHING_MORE,
};

const after = <T>(entries: Entries, next: readonly T[], entry: number): T =>
  next[entries.followers[entry] as number] as T;

/** The points to come, when the turn can end with any of the `possible` entries. */
export function boundsOf(
  entries: Entries,
  next: readonly Bounds[],
  possible: Iterable<number>,
): Bounds {
  let [least, most] = [Infinity, 0];
  for (const entry of possible) {
    const gain = entries.gains[entry] as number;
    least = Math.min(least, gain + after(entries, next, entry).least);
    most = Math.max(most, gain + after(entries, next, entry).most);
  }
  return { least, most };
}

/** The distribution of the points to come, when the turn's entries have these chances. */
export function distributionOf(
  entries: Entries,
  next: readonly Endgame[],
  { least, most }: Bounds,
  ofEntry: readonly number[],
): Float64Array {
  const chances = new Float64Array(most - least + 1);
  ofEntry.forEach((chance, entry) => {
    if (chance === 0) return;
    const endgame = after(entries, next, entry);
    const later = endgame.distribution();
    const shift = (entries.gains[entry] as number) + endgame.least - least;
    for (let at = 0; at < later.length; at++) {
      (chances[shift + at] as number) += chance * (later[at] as number);
    }
  });
  return chances;
}

const stages = newStages();

/** The endgames of a game that ends with `unplayed` boxes open. All its players share them. */
export function endgames(
  solveTurn: TurnSolver,
  solveEntries: EntrySolver,
  unplayed: number,
): (position: Position) => Endgame {
  const remembered = oncePerPosition((position): Endgame => {
    let next: Endgame[] = [];
    const turn = solveTurn(
      position,
      (followers) => (next = followers.map(endgameAt)).map(({ mean }) => mean),
      stages,
    );
    const entries = entriesOf(turn);
    const bounds = boundsOf(entries, next, entries.gains.keys());
    let known: Float64Array | undefined;
    function distribution(): Float64Array {
      if (known) return known;
      solveEntries(entries, entries.means, stages);
      const ofEntry = entryChances(entries, { values: entries.means, stages });
      return (known = distributionOf(entries, next, bounds, ofEntry));
    }
    return {
      least: bounds.least,
      most: bounds.most,
      mean: turn.value,
      entries,
      next,
      distribution,
    };
  });
  function endgameAt(position: Position): Endgame {
    const turns = openCount(position) - unplayed;
    return turns > 0 ? remembered(turns === 1 ? inLastTurn(position) : position) : OVER;
  }
  return endgameAt;
}

/** For each entry of a turn that starts on `total`: the chance of winning, played for to the end. */
export function exactChances(
  solveEntries: EntrySolver,
  field: Field,
): (entries: Entries, next: readonly Endgame[], total: number) => number[] {
  const known = new Map<Endgame, Map<number, number>>();

  function chanceAt(endgame: Endgame, total: number): number {
    const worst = field.chanceWith(total + endgame.least);
    if (!endgame.entries || worst === field.chanceWith(total + endgame.most)) return worst;
    let byTotal = known.get(endgame);
    if (!byTotal) known.set(endgame, (byTotal = new Map<number, number>()));
    let chance = byTotal.get(total);
    if (chance === undefined) {
      chance = solveEntries(endgame.entries, ofEntries(endgame.entries, endgame.next, total));
      byTotal.set(total, chance);
    }
    return chance;
  }

  const ofEntries = (entries: Entries, next: readonly Endgame[], total: number): number[] =>
    entries.gains.map((gain, entry) => chanceAt(after(entries, next, entry), total + gain));
  return ofEntries;
}

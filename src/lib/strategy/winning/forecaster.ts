import { possiblePoints } from '../../rules/card/boxes';
import {
  cardTotal,
  cellsOf,
  columnsOf,
  columnTotals,
  isOpen,
  type Card,
} from '../../rules/card/card';
import { sum } from '../../rules/dice/dice';
import { boxRule, type Rules } from '../../rules/rulesets';
import type { Rival } from '../advice';
import { setOf } from '../solver/dice-sets';
import { openCount, positionOf, type Position } from '../solver/position';
import { newStages } from '../solver/rolls';
import {
  EXACT_EARLY_TURNS,
  lazyValuer,
  playedShare,
  unplayedAfter,
  type Solver,
} from '../solver/solver';
import { turnSolver, type SolvedTurn } from '../solver/turn';
import { boundsOf, distributionOf, endgames, exactChances, type Endgame } from './endgame';
import {
  entriesOf,
  entryFor,
  entrySolver,
  FORBIDDEN,
  type Entries,
  type Valuation,
} from './entries';
import { entryChances, meanAndSpread, type Lying } from './entry-chances';
import { fieldOf, type Field } from './field';
import { exactOutlook, finishedOn, normalOutlook, type Bounds, type Outlook } from './outlook';

/** A turn solved for the chance of winning. */
export interface WinningTurn {
  /** The same turn, solved for the highest average. */
  readonly points: SolvedTurn;
  readonly entries: Entries;
  /** Before the first roll. */
  readonly chance: number;
  readonly chances: Valuation;
  /** What moves are chosen by: the chance, and a small price on points. */
  readonly worth: Valuation;
  /** The final total, if this turn is played to win and the later ones for the highest average. */
  outlook(lying?: Lying): Outlook;
}

export interface Forecaster {
  readonly solve: Solver;
  /** A card between turns, played for its highest average. */
  outlookOf(rival: Rival, lastRound?: number): Outlook;
  solveToWin(card: Card, rivals: readonly Rival[], lastRound?: number): WinningTurn;
}

/** How a turn's entries are judged: exactly, or by a normal curve. */
interface Judgement {
  readonly chances: readonly number[];
  readonly pricePerPoint: number;
  outlook(ofEntry: readonly number[], lying?: Lying): Outlook;
}

const EXACT_TURNS = 3;
/** The tails of a normal curve are not worth giving up many points for. */
const PRICE_WHILE_ESTIMATED = 1e-4;
/** Points then only choose between moves with all but equal chances. */
const PRICE_WHEN_EXACT = 1e-6;
/** The spread net has never seen some odd cards, and might answer with nothing or less. */
const LEAST_SPREAD = 1;
/** Endgames are forgotten after so many turns, which is more than the last three rounds of eight. */
const REMEMBERED_TURNS = 48;

const isEndgame = (position: Position, unplayed: number): boolean =>
  openCount(position) <= Math.max(EXACT_TURNS, unplayed + EXACT_EARLY_TURNS);

/** Loose, but never too tight: as if every turn made the most of its cell, with an extra bonus. */
function looseBounds(card: Card, unplayed: number): Bounds {
  const ruleset = card.rules;
  const gains = cellsOf(card)
    .filter((cell) => isOpen(card, cell))
    .map(({ box, column }) => {
      const points = possiblePoints(boxRule(card.rules, box)).at(-1) as number;
      return points * column + ruleset.extraBonus(column);
    });
  const bonuses = columnsOf(card).map((column) => {
    const { bonus, bonusInReach } = columnTotals(card, column);
    return bonusInReach && !bonus ? ruleset.upperBonus.points * column : 0;
  });
  const least = cardTotal(card);
  return { least, most: least + sum(gains.sort((a, b) => a - b).slice(unplayed)) + sum(bonuses) };
}

/** With no roll left, only the entries that these dice make. */
function possibleEntries(entries: Entries, lying?: Lying): Iterable<number> {
  if (lying?.rollsLeft !== 0) return entries.gains.keys();
  return entries.cells
    .map((_, cell) => entryFor(entries, cell, setOf(lying.dice)))
    .filter((entry) => entry !== FORBIDDEN);
}

const keyOf = (rival: Rival): string =>
  'total' in rival ? `${rival.total}` : `${cardTotal(rival)} ${positionOf(rival).join()}`;

export function createForecaster(
  rules: Rules,
  kernels: WebAssembly.Module,
  solve: Solver,
  spreadWeights: ArrayBuffer,
): Forecaster {
  const spreadNet = lazyValuer(rules, kernels, spreadWeights);
  const solveTurn = turnSolver(kernels, rules);
  const solveEntries = entrySolver(kernels, rules);
  let knownEndgames: ((position: Position) => Endgame)[] = [];
  let turnsSolved = 0;
  let last: { key: string; turn: WinningTurn } | undefined;

  const endgameAt = (position: Position, unplayed: number): Endgame =>
    (knownEndgames[unplayed] ??= endgames(solveTurn, solveEntries, unplayed))(position);

  function spreadsOf(positions: readonly Position[], unplayed: number): number[] {
    const spreads = spreadNet(positions);
    const scale = Math.sqrt(playedShare(positions[0] as Position, unplayed));
    return positions.map((_, at) => Math.max(LEAST_SPREAD, (spreads[at] as number) * scale));
  }

  function outlookOf(rival: Rival, lastRound?: number): Outlook {
    if ('total' in rival) return finishedOn(rival.total);
    const [position, total] = [positionOf(rival), cardTotal(rival)];
    const unplayed = unplayedAfter(rules, lastRound);
    if (isEndgame(position, unplayed)) {
      const { least, distribution } = endgameAt(position, unplayed);
      return exactOutlook(total + least, distribution());
    }
    // The net alone, since exact values for seven rivals would keep a hint waiting. But it knows only whole games.
    const toCome =
      unplayed > 0 ? solve(rival, lastRound).value : (solve.estimate([position])[0] as number);
    const spread = spreadsOf([position], unplayed)[0] as number;
    return normalOutlook(looseBounds(rival, unplayed), { mean: total + toCome, spread });
  }

  function judgeExactly(
    card: Card,
    turn: SolvedTurn,
    entries: Entries,
    field: Field,
    unplayed: number,
  ): Judgement {
    const next = turn.followers.map((follower) => endgameAt(follower, unplayed));
    return {
      chances: exactChances(solveEntries, field)(entries, next, cardTotal(card)),
      pricePerPoint: PRICE_WHEN_EXACT,
      outlook(ofEntry, lying) {
        const bounds = boundsOf(entries, next, possibleEntries(entries, lying));
        return exactOutlook(
          cardTotal(card) + bounds.least,
          distributionOf(entries, next, bounds, ofEntry),
        );
      },
    };
  }

  function judgeByCurve(
    card: Card,
    turn: SolvedTurn,
    entries: Entries,
    field: Field,
    unplayed: number,
  ): Judgement {
    const total = cardTotal(card);
    const spreads = spreadsOf(turn.followers, unplayed);
    return {
      chances: entries.means.map((mean, entry) =>
        field.chanceAround(total + mean, spreads[entries.followers[entry] as number] as number),
      ),
      pricePerPoint: PRICE_WHILE_ESTIMATED,
      outlook(ofEntry) {
        const { mean, spread } = meanAndSpread(entries, ofEntry, spreads);
        return normalOutlook(looseBounds(card, unplayed), { mean: total + mean, spread });
      },
    };
  }

  function solveAfresh(card: Card, rivals: readonly Rival[], lastRound?: number): WinningTurn {
    if (++turnsSolved % REMEMBERED_TURNS === 0) knownEndgames = [];
    const unplayed = unplayedAfter(rules, lastRound);
    const points = solve(card, lastRound);
    const entries = entriesOf(points);
    const field = fieldOf(rivals.map((rival) => outlookOf(rival, lastRound)));
    const judge = isEndgame(points.position, unplayed) ? judgeExactly : judgeByCurve;
    const judgement = judge(card, points, entries, field, unplayed);
    const chances = { values: judgement.chances, stages: newStages() };
    const chance = solveEntries(entries, chances.values, chances.stages);
    const values = entries.means.map(
      (mean, entry) => (chances.values[entry] as number) + judgement.pricePerPoint * mean,
    );
    const worth = { values, stages: newStages() };
    solveEntries(entries, values, worth.stages);
    const outlook = (lying?: Lying): Outlook =>
      judgement.outlook(entryChances(entries, worth, lying), lying);
    return { points, entries, chance, chances, worth, outlook };
  }

  function solveToWin(card: Card, rivals: readonly Rival[], lastRound?: number): WinningTurn {
    // Each roll of a turn asks the same.
    const key = [unplayedAfter(rules, lastRound), keyOf(card), ...rivals.map(keyOf)].join(';');
    if (last?.key !== key) last = { key, turn: solveAfresh(card, rivals, lastRound) };
    return last.turn;
  }

  return { solve, outlookOf, solveToWin };
}

import { cardTotal, emptyCard, type Card } from '../../rules/card/card';
import type { Rules } from '../../rules/rulesets';
import type { Contender, Rival } from '../advice';
import { spreadUnder } from '../house/spread';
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
import { boundsFinder } from './bounds';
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
import {
  exactOutlook,
  finishedOn,
  normalOutlook,
  shifted,
  type Bounds,
  type Normal,
  type Outlook,
} from './outlook';
import { shareOfSlips, shortfallOf, weakerDistribution, weakerNormal } from './strength';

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
  /** A card between turns, played at its strength with no eye on the others. */
  outlookOf(rival: Rival, lastRound?: number): Outlook;
  solveToWin(card: Contender, rivals: readonly Rival[], lastRound?: number): WinningTurn;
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

/** With no roll left, only the entries that these dice make. */
function possibleEntries(entries: Entries, lying?: Lying): Iterable<number> {
  if (lying?.rollsLeft !== 0) return entries.gains.keys();
  return entries.cells
    .map((_, cell) => entryFor(entries, cell, setOf(lying.dice)))
    .filter((entry) => entry !== FORBIDDEN);
}

const keyOf = (rival: Rival): string =>
  'total' in rival
    ? `${rival.total}`
    : JSON.stringify([cardTotal(rival), positionOf(rival), rival.strength]);

export function createForecaster(
  rules: Rules,
  kernels: WebAssembly.Module,
  solve: Solver,
  spreadWeights: ArrayBuffer,
): Forecaster {
  const spreadNet = spreadUnder(rules, lazyValuer(rules, kernels, spreadWeights));
  const solveTurn = turnSolver(kernels, rules);
  const solveEntries = entrySolver(kernels, rules);
  const boundsAt = boundsFinder(rules);
  /** What best play averages from an empty card. */
  let best: number | undefined;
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

  /** What a player will give away in their last so many turns. */
  function lossOf({ strength = 'expert' }: Contender, turns: number): number {
    const share = shareOfSlips(strength, rules, turns);
    if (share === 0) return 0;
    best ??= solve.estimate([positionOf(emptyCard(rules))])[0] as number;
    return share * best * shortfallOf(strength, rules, best);
  }

  // Extra bonuses make a curve so wide that much of it lies above the most. A mover's own curve is
  // never cut off, so cutting such a rival's would leave the chances adding up to more than 1.
  const curveWithin = (bounds: Bounds, normal: Normal): Outlook =>
    normalOutlook(bounds, normal, rules.extraBonus(1) > 0 ? Infinity : bounds.most);

  function outlookOf(rival: Rival, lastRound?: number): Outlook {
    if ('total' in rival) return finishedOn(rival.total);
    const [position, total] = [positionOf(rival), cardTotal(rival)];
    const unplayed = unplayedAfter(rules, lastRound);
    const loss = lossOf(rival, openCount(position) - unplayed);
    if (isEndgame(position, unplayed)) {
      const { least, distribution } = endgameAt(position, unplayed);
      return exactOutlook(total + least, weakerDistribution(distribution(), loss));
    }
    // The net alone, since exact values for seven rivals would keep a hint waiting. But it knows only whole games.
    const toCome =
      unplayed > 0 ? solve(rival, lastRound).value : (solve.estimate([position])[0] as number);
    const spread = spreadsOf([position], unplayed)[0] as number;
    return curveWithin(
      shifted(boundsAt(position, unplayed), total),
      weakerNormal({ mean: total + toCome, spread }, loss),
    );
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
    card: Contender,
    turn: SolvedTurn,
    entries: Entries,
    field: Field,
    unplayed: number,
  ): Judgement {
    const total = cardTotal(card);
    const spreads = spreadsOf(turn.followers, unplayed);
    const laterBounds = turn.followers.map((follower) => boundsAt(follower, unplayed));
    const loss = lossOf(card, openCount(turn.position) - unplayed - 1);
    return {
      chances: entries.means.map((mean, entry) => {
        const follower = entries.followers[entry] as number;
        return field.chanceAround(
          weakerNormal({ mean: total + mean, spread: spreads[follower] as number }, loss),
          shifted(laterBounds[follower] as Bounds, total + (entries.gains[entry] as number)),
        );
      }),
      pricePerPoint: PRICE_WHILE_ESTIMATED,
      outlook(ofEntry, lying) {
        const { mean, spread } = meanAndSpread(entries, ofEntry, spreads);
        return curveWithin(
          shifted(boundsOf(entries, laterBounds, possibleEntries(entries, lying)), total),
          weakerNormal({ mean: total + mean, spread }, loss),
        );
      },
    };
  }

  function solveAfresh(card: Contender, rivals: readonly Rival[], lastRound?: number): WinningTurn {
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

  function solveToWin(card: Contender, rivals: readonly Rival[], lastRound?: number): WinningTurn {
    // Each roll of a turn asks the same.
    const key = [unplayedAfter(rules, lastRound), keyOf(card), ...rivals.map(keyOf)].join(';');
    if (last?.key !== key) last = { key, turn: solveAfresh(card, rivals, lastRound) };
    return last.turn;
  }

  return { solve, outlookOf, solveToWin };
}

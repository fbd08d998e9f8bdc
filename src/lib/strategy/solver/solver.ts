import type { Card } from '../../rules/card/card';
import { fullRounds, type Rules } from '../../rules/rulesets';
import { estimateUnder, isAlwaysExact } from '../house/estimate';
import { netValuer } from '../net/net';
import { inputsOf } from '../net/slots';
import { netFromFile, widthOf } from '../net/weight-file';
import { exactValuer } from './exact';
import { openCount, positionOf, type Position } from './position';
import { turnSolver, type SolvedTurn, type Valuer } from './turn';

export interface Solver {
  /** Solves a card's next turn, in a game that ends after `lastRound` or else with a full card. */
  (card: Card, lastRound?: number): SolvedTurn;
  /** The points to come in a whole game, with no look-ahead: the net's, but for house rules. */
  readonly estimate: Valuer;
}

export const EXACT_BOXES = 5;
/** A game that ends early may have any number of open boxes in these, its last turns. */
export const EXACT_EARLY_TURNS = 2;
/** Enough for a round of eight players, or one game and its review. */
const REMEMBERED_TURNS = 128;

/** How many boxes stay open when the game ends after this round. */
export const unplayedAfter = (rules: Rules, lastRound = fullRounds(rules)): number =>
  fullRounds(rules) - lastRound;

export const isExact = (rules: Rules, position: Position, unplayed = 0): boolean =>
  isAlwaysExact(rules) ||
  openCount(position) <= Math.max(EXACT_BOXES, unplayed + EXACT_EARLY_TURNS);

/** The share of a position's open boxes that will be played. */
export const playedShare = (position: Position, unplayed: number): number =>
  1 - unplayed / openCount(position);

/** Rough: the net knows only whole games, so a shorter one gets its share of the points. */
const cutShort =
  (estimate: Valuer, unplayed: number): Valuer =>
  (positions) => {
    const values = estimate(positions);
    return positions.map(
      (position, at) => (values[at] as number) * playedShare(position, unplayed),
    );
  };

/** Damaged weights are found at once, but an exact endgame need not wait for them to be unpacked. */
export function lazyValuer(
  rules: Rules,
  kernels: WebAssembly.Module,
  weights: ArrayBuffer,
): Valuer {
  const inputs = inputsOf(rules);
  widthOf(inputs, weights);
  let net: Valuer | undefined;
  return (positions) => (net ??= netValuer(netFromFile(kernels, inputs, weights)))(positions);
}

export function createSolver(
  rules: Rules,
  kernels: WebAssembly.Module,
  weights: ArrayBuffer,
): Solver {
  const solveTurn = turnSolver(kernels, rules);
  const estimate = estimateUnder(rules, solveTurn, lazyValuer(rules, kernels, weights));
  const turns = new Map<string, SolvedTurn>();
  let exact: Valuer[] = [];

  function valuerAfter(position: Position, unplayed: number): Valuer {
    if (isExact(rules, position, unplayed))
      return (exact[unplayed] ??= exactValuer(solveTurn, unplayed));
    return unplayed > 0 ? cutShort(estimate, unplayed) : estimate;
  }

  function solve(card: Card, lastRound?: number): SolvedTurn {
    const position = positionOf(card);
    const unplayed = unplayedAfter(rules, lastRound);
    if (openCount(position) === 0) throw new Error('The card is full.');
    if (openCount(position) <= unplayed) throw new Error('The card has had its last round.');
    if (turns.size >= REMEMBERED_TURNS) {
      turns.clear();
      exact = [];
    }
    const key = `${position.join()} ${unplayed}`;
    const turn = turns.get(key) ?? solveTurn(position, valuerAfter(position, unplayed));
    turns.set(key, turn);
    return turn;
  }

  return Object.assign(solve, { estimate });
}

import type { Card } from '../rules/card';
import type { RulesetId } from '../rules/rulesets';
import { exactValuer } from './exact';
import { netValuer, type Net } from './net';
import { openCount, positionOf, type Position } from './position';
import { solveTurn, type SolvedTurn } from './turn';

/** Solves the next turn of a card that has an open box. */
export type Solver = (card: Card) => SolvedTurn;

const EXACT_BOXES = 5;
/** Enough for a table of players, or one game and its review. */
const REMEMBERED_TURNS = 128;

export const isExact = (position: Position): boolean => openCount(position) <= EXACT_BOXES;

export function createSolver(rules: RulesetId, net: Net): Solver {
  const estimate = netValuer(net);
  const turns = new Map<string, SolvedTurn>();
  let exact = exactValuer(rules);
  return (card) => {
    const position = positionOf(card);
    if (openCount(position) === 0) throw new Error('The card is full.');
    if (turns.size >= REMEMBERED_TURNS) {
      turns.clear();
      exact = exactValuer(rules);
    }
    const key = position.join();
    const turn = turns.get(key) ?? solveTurn(rules, position, isExact(position) ? exact : estimate);
    turns.set(key, turn);
    return turn;
  };
}

import { firstOfEach } from '../lists';
import { isScore, type SharedCard } from './shared-card';

/** Ties are broken by the text, on every phone alike, so this order cannot change. */
const FIELDS: (keyof SharedCard)[] = [
  'player',
  'attempt',
  'amendments',
  'name',
  'practice',
  'hinted',
  'early',
  'moves',
  'total',
];

/** The same text for equal cards, whatever the order of their keys. */
const textOf = (card: SharedCard): string => JSON.stringify(card, FIELDS);

const startsWith = (moves: readonly number[], start: readonly number[]): boolean =>
  start.every((move, at) => moves[at] === move);

/** Undo reaches only the last box: a roll is never taken back. */
const beyondUndo = (moves: readonly number[]): readonly number[] =>
  isScore(moves.at(-1) ?? 0) ? moves.slice(0, -1) : moves;

/** Whether `later` is a later stage of the game that `earlier` shows. */
function replaces(later: SharedCard, earlier: SharedCard): boolean {
  if (later.player !== earlier.player || !later.moves || !earlier.moves) return false;
  const further = later.moves.length - earlier.moves.length;
  const amended = later.amendments - earlier.amendments;
  // Between equal stages any choice will do, if every phone makes the same one.
  const winsTie = (): boolean => textOf(later) > textOf(earlier);
  // A card with no roll yet binds its player to nothing, not even to that game.
  if (earlier.moves.length === 0) return further > 0 || (amended ? amended > 0 : winsTie());
  if (later.attempt !== earlier.attempt) return false;
  if (amended) return amended > 0 && startsWith(later.moves, beyondUndo(earlier.moves));
  return startsWith(later.moves, earlier.moves) && (further > 0 || winsTie());
}

/**
 * Every card that no other replaces, each once and in a fixed order. So cards can meet in any
 * order, any number of times. Two that contradict each other are both kept.
 */
export function mergeCards(...lists: readonly (readonly SharedCard[])[]): SharedCard[] {
  const cards = firstOfEach(lists.flat(), textOf);
  return cards
    .filter((card) => !cards.some((other) => replaces(other, card)))
    .sort((a, b) => (textOf(a) < textOf(b) ? -1 : 1));
}

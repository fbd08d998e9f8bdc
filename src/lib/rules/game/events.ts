import { withEntry, type Card, type Cell, type Entry } from '../card/card';
import type { Dice, Held } from '../dice/dice';
import type { Level } from './levels';
import type { HouseEdit } from '../card/house-points';

/** The dice after a roll, and those that were kept from the roll before. */
export interface Roll {
  readonly dice: Dice;
  readonly kept: Held;
}

/** A new content for one cell; null clears it. */
export interface Edit extends Cell {
  readonly entry: Entry | null;
}

export interface Correction {
  readonly seat: number;
  readonly edits: readonly Edit[];
}

export const withEdits = (card: Card, edits: readonly Edit[]): Card =>
  edits.reduce((edited, edit) => withEntry(edited, edit, edit.entry), card);

export interface ScoreEvent extends Cell, Entry {
  readonly type: 'score';
  readonly seat: number;
}

interface Undoing {
  /** Undo takes back what came before it instead. Older logs have such events. */
  readonly passedOverByUndo?: true;
}

/** What happened, in full, so that a log can be replayed without the rules or the generator. */
export type GameEvent =
  | ({ readonly type: 'roll'; readonly seat: number } & Roll)
  | ScoreEvent
  /** `paired`: the second half of a move between two cards, which one Undo takes back whole. */
  | ({ readonly type: 'correct'; readonly paired?: true } & Correction)
  | ({ readonly type: 'house'; readonly seat: number } & HouseEdit)
  | { readonly type: 'undo' }
  | { readonly type: 'hint' | 'leave' | 'return'; readonly seat: number }
  /** A computer plays the card of somebody who has left, until they return. */
  | { readonly type: 'stand-in'; readonly seat: number; readonly level: Level }
  /** Takes away a joiner's empty card. Later seats move up. */
  | { readonly type: 'remove'; readonly seat: number }
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  | { readonly type: 'swap-names'; readonly seat: number; readonly other: number }
  | ({ readonly type: 'join'; readonly name: string } & Undoing)
  /** The finished game's review was opened, or its dice were practised. */
  | { readonly type: 'review' }
  /** The game now ends after this round. */
  | ({ readonly type: 'finish'; readonly round: number } & Undoing);

import { filledCount, type Cell, type Entry } from './card';
import type { Held } from './dice';
import { entryFault } from './entries';
import type { Correction, GameEvent } from './events';
import { apply, currentRound, currentSeat, fullRounds, isOver, seatAt, type Game } from './game';
import { rollDice } from './generator';
import { cleanName, nameFault } from './names';
import { entryOf, judge } from './offers';
import { eventFault } from './soundness';

export type Command =
  /** With app dice, for the player whose turn it is. */
  | { readonly type: 'roll'; readonly held: Held }
  | ({ readonly type: 'score' } & Cell)
  /** With real dice, for any player. */
  | ({ readonly type: 'write'; readonly seat: number; readonly entry: Entry } & Cell)
  | ({ readonly type: 'correct'; readonly otherCard?: Correction } & Correction)
  | { readonly type: 'join'; readonly name: string }
  /** With either. */
  | { readonly type: 'undo' | 'finish-early' | 'play-on' }
  | { readonly type: 'hint' | 'leave' | 'return'; readonly seat: number }
  | { readonly type: 'rename'; readonly seat: number; readonly name: string };

export type Decision =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly reason: string };

const GAME_OVER = 'The game is over.';

function proposeMove(
  game: Game,
  command: Command & { type: 'roll' | 'score' },
): GameEvent | string {
  const seat = currentSeat(game);
  if (seat === null) return GAME_OVER;
  const { card, rolls } = seatAt(game, seat);
  const before = rolls.at(-1)?.dice;
  if (command.type === 'roll') {
    if (command.held && !before) return 'Roll before you hold a die.';
    const key = { seat, round: filledCount(card), roll: rolls.length };
    const dice = rollDice(game.setup.seed, key, before, command.held);
    return { type: 'roll', seat, dice, kept: command.held };
  }
  if (!before) return 'Roll first.';
  const offer = judge(game.setup.rules, card, before, command);
  if (typeof offer === 'string') return offer;
  return { type: 'score', seat, box: offer.box, column: offer.column, ...entryOf(offer) };
}

/** Nobody is cut short: the last round is the furthest that any player has begun. */
function lastFairRound(game: Game): number {
  const begun = game.seats.map(({ card, rolls, left }) =>
    left ? 0 : filledCount(card) + Math.sign(rolls.length),
  );
  return Math.max(currentRound(game), ...begun);
}

function propose(game: Game, command: Command): GameEvent | GameEvent[] | string {
  switch (command.type) {
    case 'roll':
    case 'score':
      return proposeMove(game, command);
    case 'write': {
      const { seat, box, column, entry } = command;
      if (game.setup.dice === 'app') return 'This game is played with the app’s dice.';
      return { type: 'score', seat, box, column, ...entryOf(entry) };
    }
    case 'correct': {
      const { otherCard, ...first } = command;
      return otherCard ? [first, { type: 'correct', ...otherCard, paired: true }] : first;
    }
    case 'undo': {
      const scorer = game.undo && seatAt(game, game.undo.event.seat);
      return scorer?.left && game.setup.dice === 'app'
        ? `${scorer.name} has left.`
        : { type: 'undo' };
    }
    case 'finish-early': {
      if (isOver(game)) return GAME_OVER;
      const round = lastFairRound(game);
      return round < game.lastRound ? { type: 'finish', round } : 'This is already the last round.';
    }
    case 'play-on':
      return { type: 'finish', round: fullRounds(game.setup.rules) };
    case 'join':
    case 'rename':
      return nameFault(command.name, []) ?? { ...command, name: cleanName(command.name) };
    default:
      return command;
  }
}

/** Only a new move is held to today's ruleset. A saved one stands as it was played. */
function rulesetFault({ setup: { rules } }: Game, event: GameEvent): string | undefined {
  if (event.type === 'score') return entryFault(rules, event, event);
  if (event.type !== 'correct') return undefined;
  return event.edits
    .map((edit) => (edit.entry ? entryFault(rules, edit, edit.entry) : undefined))
    .find(Boolean);
}

/** After an early finish, nobody at the table may come to have had more turns than the rest. */
function overrunFault({ seats, lastRound }: Game): string | undefined {
  const over = seats.find(({ card, left }) => !left && filledCount(card) > lastRound);
  return over && `${over.name} would be beyond the last round. Choose “Play on” first.`;
}

/** Judges a command: the events that it causes, or a reason that a player can read. */
export function decide(game: Game, command: Command): Decision {
  const proposed = propose(game, command);
  if (typeof proposed === 'string') return { ok: false, reason: proposed };
  const events = Array.isArray(proposed) ? proposed : [proposed];
  let after = game;
  for (const event of events) {
    let reason = eventFault(after, event) ?? rulesetFault(after, event);
    if (!reason && (event.type === 'correct' || event.type === 'return')) {
      after = apply(after, event);
      reason = overrunFault(game) ? undefined : overrunFault(after);
    }
    if (reason) return { ok: false, reason };
  }
  return { ok: true, events };
}

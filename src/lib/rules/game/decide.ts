import { filledCount, type Cell, type Entry } from '../card/card';
import type { Held } from '../dice/dice';
import { entryRefusal } from '../card/entries';
import type { Correction, GameEvent } from './events';
import { apply, currentRound, currentSeat, isPerson, seatAt, type Game, type Level } from './game';
import { rollDice } from '../dice/generator';
import { cleanNote, houseRefusal, type HouseEdit } from '../card/house-points';
import { computersNameRefusal } from '../players/default-names';
import { clashRefusal, cleanName, nameRefusal } from '../players/names';
import { entryOf, judge } from '../card/offers';
import type { Refusal } from '../refusals';
import { notOk, ok, type Result } from '../result';
import { fullRounds } from '../rulesets';
import { eventRefusal } from './validity';

export type Command =
  /** With app dice, for the player whose turn it is. */
  | { readonly type: 'roll'; readonly held: Held }
  | ({ readonly type: 'score' } & Cell)
  | { readonly type: 'review' }
  | { readonly type: 'stand-in'; readonly seat: number; readonly level: Level }
  /** With real dice, for any player. */
  | ({ readonly type: 'write'; readonly seat: number; readonly entry: Entry } & Cell)
  | ({ readonly type: 'correct'; readonly otherCard?: Correction } & Correction)
  | ({ readonly type: 'house'; readonly seat: number } & HouseEdit)
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'remove'; readonly seat: number }
  /** With either. */
  | { readonly type: 'undo' }
  | { readonly type: 'finish-early' }
  | { readonly type: 'play-on' }
  | { readonly type: 'hint' | 'leave'; readonly seat: number }
  | { readonly type: 'return'; readonly seat: number }
  | { readonly type: 'swap-names'; readonly seat: number; readonly other: number }
  | { readonly type: 'rename'; readonly seat: number; readonly name: string };

export type Decision = Result<readonly GameEvent[], Refusal>;

function proposeMove(game: Game, command: Command & { type: 'roll' | 'score' }): Decision {
  const seat = currentSeat(game);
  if (seat === null) return notOk({ code: 'gameOver' });
  const { card, rolls } = seatAt(game, seat);
  const before = rolls.at(-1)?.dice;
  if (command.type === 'roll') {
    if (command.held && !before) return notOk({ code: 'rollBeforeHolding' });
    const key = { seat, round: filledCount(card), roll: rolls.length };
    const dice = rollDice(game.setup.seed, key, before, command.held);
    return ok([{ type: 'roll', seat, dice, kept: command.held }]);
  }
  if (!before) return notOk({ code: 'rollFirst' });
  const offer = judge(card, before, command);
  if (!offer.ok) return offer;
  const { box, column } = command;
  return ok([{ type: 'score', seat, box, column, ...entryOf(offer.value) }]);
}

/** Nobody is cut short: the last round is the furthest that any player has begun. */
export function lastFairRound(game: Game): number {
  const begun = game.seats.map(({ card, rolls, left }) =>
    left ? 0 : filledCount(card) + Math.sign(rolls.length),
  );
  return Math.max(1, ...begun);
}

function proposeFinish(game: Game): Decision {
  const seat = currentSeat(game);
  if (seat === null) return notOk({ code: 'gameOver' });
  if (currentRound(game) === game.lastRound) return notOk({ code: 'alreadyLastRound' });
  const round = lastFairRound(game);
  return round < game.lastRound
    ? ok([{ type: 'finish', round }])
    : notOk({ code: 'mustCatchUp', name: seatAt(game, seat).name });
}

function propose(game: Game, command: Command): Decision {
  switch (command.type) {
    case 'roll':
    case 'score':
      return proposeMove(game, command);
    case 'write': {
      const { seat, box, column, entry } = command;
      if (game.setup.dice === 'app') return notOk({ code: 'appDiceGame' });
      return ok([{ type: 'score', seat, box, column, ...entryOf(entry) }]);
    }
    case 'correct': {
      const { otherCard, ...first } = command;
      return ok(otherCard ? [first, { type: 'correct', ...otherCard, paired: true }] : [first]);
    }
    case 'undo': {
      const scorer =
        game.undo?.event.type === 'score' ? seatAt(game, game.undo.event.seat) : undefined;
      return scorer && (scorer.left || scorer.standIn) && game.setup.dice === 'app'
        ? notOk({ code: 'playerHasLeft', name: scorer.name })
        : ok([{ type: 'undo' }]);
    }
    case 'house': {
      const entry = command.entry && { ...command.entry, note: cleanNote(command.entry.note) };
      return ok([{ ...command, entry }]);
    }
    case 'finish-early':
      return proposeFinish(game);
    case 'play-on':
      return ok([{ type: 'finish', round: fullRounds(game.rules) }]);
    case 'join':
    case 'rename': {
      const refusal = nameRefusal(command.name, []);
      if (refusal) return notOk(refusal);
      return ok([{ ...command, name: cleanName(command.name) }]);
    }
    default:
      return ok([command]);
  }
}

/** Only a new move is held to today's ruleset. A saved one stands as it was played. */
function rulesetRefusal({ rules }: Game, event: GameEvent): Refusal | undefined {
  if (event.type === 'score') return entryRefusal(rules, event, event);
  if (event.type === 'house') return houseRefusal(event);
  if (event.type !== 'correct') return undefined;
  return event.edits
    .map((edit) => (edit.entry ? entryRefusal(rules, edit, edit.entry) : undefined))
    .find(Boolean);
}

/** Only a new name is held to today's rules of which spellings are one name, and whose it may be. */
function newNameRefusal(game: Game, event: GameEvent): Refusal | undefined {
  if (event.type === 'swap-names') {
    const alike = isPerson(seatAt(game, event.seat)) === isPerson(seatAt(game, event.other));
    return alike ? undefined : { code: 'computersName' };
  }
  if (event.type !== 'join' && event.type !== 'rename') return undefined;
  const own = event.type === 'rename' ? seatAt(game, event.seat) : undefined;
  const others = game.seats.filter((seat) => seat !== own).map(({ name }) => name);
  const refusal = !own || isPerson(own) ? computersNameRefusal(event.name) : undefined;
  return refusal ?? clashRefusal(event.name, others);
}

/** After an early finish, nobody may come to have had more turns than the rest. */
function overrunRefusal({ seats, lastRound }: Game): Refusal | undefined {
  const over = seats.find(({ card, left }) => !left && filledCount(card) > lastRound);
  return over && { code: 'beyondLastRound', name: over.name };
}

/** Judges a command, and gives the events that it causes. */
export function decide(game: Game, command: Command): Decision {
  const proposed = propose(game, command);
  if (!proposed.ok) return proposed;
  let after = game;
  for (const event of proposed.value) {
    let refusal =
      eventRefusal(after, event) ?? rulesetRefusal(after, event) ?? newNameRefusal(after, event);
    if (!refusal && ['correct', 'return', 'stand-in', 'undo'].includes(event.type)) {
      after = apply(after, event);
      refusal = overrunRefusal(game) ? undefined : overrunRefusal(after);
    }
    if (refusal) return notOk(refusal);
  }
  return proposed;
}

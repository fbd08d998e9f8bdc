import { refusalSentence } from '../../src/lib/i18n/game-words';
import type { Column } from '../../src/lib/rules/card/boxes';
import { cellsOf, isOpen, type Cell } from '../../src/lib/rules/card/card';
import { decide, type Command } from '../../src/lib/rules/game/decide';
import { ALL_HELD, holdFor, ROLLS_PER_TURN, type Dice } from '../../src/lib/rules/dice/dice';
import type { GameEvent } from '../../src/lib/rules/game/events';
import {
  apply,
  currentSeat,
  isOver,
  seatAt,
  startGame,
  type Game,
  type Seat,
  type Setup,
} from '../../src/lib/rules/game/game';
import { legalOffers, worthOf } from '../../src/lib/rules/card/offers';
import type { Box } from '../../src/lib/rules/rulesets';
import '../messages/english';

/** A game for a test, a benchmark or a picture, with the log that led to it. */
export interface Sample {
  readonly setup: Setup;
  readonly log: readonly GameEvent[];
  readonly game: Game;
}

export const sampleSeed = (number: number): string => number.toString(16).padStart(32, '0');

export function newSample(names: readonly string[], options: Partial<Setup> = {}): Sample {
  const setup: Setup = {
    rules: 'triple',
    dice: 'app',
    seed: sampleSeed(1),
    players: names.map((name) => ({ name, level: null })),
    hints: true,
    challenge: null,
    ...options,
  };
  return { setup, log: [], game: startGame(setup) };
}

export const replay = (setup: Setup, log: readonly GameEvent[]): Game =>
  log.reduce(apply, startGame(setup));

const withEvents = ({ setup, log, game }: Sample, events: readonly GameEvent[]): Sample => ({
  setup,
  log: [...log, ...events],
  game: events.reduce(apply, game),
});

/** The sentence with which the app would refuse a command; undefined if it is legal. */
export function refusalOf({ game }: Pick<Sample, 'game'>, command: Command): string | undefined {
  const decision = decide(game, command);
  return decision.ok ? undefined : refusalSentence(decision.error);
}

/** Throws when the rules refuse the command. */
export function send(sample: Sample, command: Command): Sample {
  const decision = decide(sample.game, command);
  if (!decision.ok) throw new Error(refusalSentence(decision.error));
  return withEvents(sample, decision.value);
}

const toPlay = ({ game }: Sample): Seat => seatAt(game, currentSeat(game) ?? -1);

/** Puts chosen dice on the table, as a roll of all five. */
export const rollThese = (sample: Sample, dice: Dice): Sample =>
  withEvents(sample, [{ type: 'roll', seat: currentSeat(sample.game) ?? -1, dice, kept: 0 }]);

export const playThese = (sample: Sample, dice: Dice, box: Box, column: Column = 1): Sample =>
  send(rollThese(sample, dice), { type: 'score', box, column });

/** Writes the same dice in each open cell of the player to move that is not spared; solo only. */
export function fillCard(sample: Sample, dice: Dice, spare: (cell: Cell) => boolean): Sample {
  const { card } = toPlay(sample);
  return cellsOf(card)
    .filter((cell) => isOpen(card, cell) && !spare(cell))
    .reduce((filled, { box, column }) => playThese(filled, dice, box, column), sample);
}

/** One turn with the game's own dice: keep the commonest face, then take the most points. */
export function playTurn(start: Sample): Sample {
  let sample = start;
  let dice: Dice = [];
  for (let roll = 0; roll < ROLLS_PER_TURN; roll++) {
    const groups = dice.map((face) => dice.filter((other) => other === face));
    const held = holdFor(dice, groups.sort((a, b) => b.length - a.length)[0] ?? []);
    if (held === ALL_HELD) break;
    sample = send(sample, { type: 'roll', held });
    dice = toPlay(sample).rolls.at(-1)?.dice ?? [];
  }
  const { box, column } = legalOffers(toPlay(sample).card, dice).reduce((best, offer) =>
    worthOf(offer) > worthOf(best) ? offer : best,
  );
  return send(sample, { type: 'score', box, column });
}

/** Plays this many turns, or to the end. */
export function playTurns(start: Sample, turns = Infinity): Sample {
  let sample = start;
  for (let turn = 0; turn < turns && !isOver(sample.game); turn++) sample = playTurn(sample);
  return sample;
}

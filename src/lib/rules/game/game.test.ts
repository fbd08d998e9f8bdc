import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSample, sampleSeed, send, type Sample } from '../../../../tools/samples/games';
import { readBack } from '../../../../tools/samples/records';
import { refusalSentence } from '../../i18n/game-words';
import { COLUMNS } from '../card/boxes';
import { decide, type Command } from './decide';
import { currentRound, currentSeat, isOver } from './game';
import { legalOffers } from '../card/offers';
import { RULESET_IDS, RULESETS } from '../rulesets';

const SEEDED = { seed: 39, numRuns: 4 };

const newGame = (rules) =>
  fc
    .record({
      rules: fc.constant(rules),
      seed: fc.nat().map(sampleSeed),
      players: fc
        .array(fc.constantFrom(null, null, 'easy'), { minLength: 1, maxLength: 8 })
        .map((levels) => levels.map((level, at) => ({ name: `P${at}`, level }))),
    })
    .map((setup) => newSample([], setup));

const seat = fc.nat(8);
const command = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constant('roll'), held: fc.constant(0) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('roll'), held: fc.nat(31) }) },
  {
    weight: 12,
    arbitrary: fc.record({
      type: fc.constant('score'),
      box: fc.constantFrom(
        ...new Set(Object.values(RULESETS).flatMap(({ boxes }) => boxes.map(({ box }) => box))),
      ),
      column: fc.constantFrom(1, ...COLUMNS),
    }),
  },
  { weight: 3, arbitrary: fc.constant({ type: 'undo' }) },
  fc.record({ type: fc.constantFrom('finish-early', 'play-on', 'play-on', 'review') }),
  fc.record({ type: fc.constant('swap-names'), seat, other: seat }),
  fc.record({ type: fc.constantFrom('hint', 'leave', 'return'), seat }),
  fc.record({ type: fc.constant('stand-in'), seat, level: fc.constant('easy') }),
  fc.record({ type: fc.constantFrom('rename', 'join'), seat, name: fc.string({ maxLength: 25 }) }),
);
const commands = fc.array(command, { minLength: 50, maxLength: 300, size: 'max' });

const attempt = (sample: Sample, command: Command) =>
  decide(sample.game, command).ok ? send(sample, command) : sample;

/** Plays to the end with any legal holds and boxes, and shows each score to `scored`. */
function playAnyhow(start: Sample, choices: Iterator<number>, scored) {
  const choose = (count: number) => choices.next().value % count;
  let sample = start;
  while (!isOver(sample.game)) {
    sample = send(sample, { type: 'roll', held: 0 });
    for (let more = choose(3); more > 0; more--) {
      sample = send(sample, { type: 'roll', held: choose(31) });
    }
    const { card, rolls } = sample.game.seats[currentSeat(sample.game)];
    const offers = legalOffers(card, rolls.at(-1).dice);
    const { box, column } = offers[choose(offers.length)];
    const before = sample;
    sample = send(sample, { type: 'score', box, column });
    scored(before, sample);
  }
  return sample;
}
const choices = fc.infiniteStream(fc.noBias(fc.nat()));

test.each(RULESET_IDS)(
  '%s: any legal game goes round the players for 39 rounds, 13 with one column, or 15 in Yatzy',
  (rules) => {
    fc.assert(
      fc.property(newGame(rules), choices, (start, choices) => {
        const turns: string[] = [];
        const { game } = playAnyhow(start, choices, ({ game }) =>
          turns.push(`${currentRound(game)} ${currentSeat(game)}`),
        );
        const rounds = { triple: 39, 'triple-joker': 39, yatzy: 15 }[start.setup.rules] ?? 13;
        const everyTurn = Array.from({ length: rounds }, (_, round) =>
          game.seats.map((_, seat) => `${round + 1} ${seat}`),
        );
        expect(turns).toEqual(everyTurn.flat());
        expect(game.seats.flatMap(({ card }) => card.entries)).not.toContain(null);
      }),
      SEEDED,
    );
  },
);

test.each(RULESET_IDS)(
  '%s: undo restores exactly the game before a person’s last score',
  (rules) => {
    fc.assert(
      fc.property(newGame(rules), choices, (start, choices) => {
        let lastByPerson;
        playAnyhow(start, choices, (before, after) => {
          if (!before.setup.players[currentSeat(before.game)].level) lastByPerson = before.game;
          if (!lastByPerson) expect(decide(after.game, { type: 'undo' }).ok).toBe(false);
          else expect(send(after, { type: 'undo' }).game).toEqual(lastByPerson);
        });
      }),
      { ...SEEDED, numRuns: 2 },
    );
  },
);

test.each(RULESET_IDS)('%s: a game that is stored and read back is the same game', (rules) => {
  fc.assert(
    fc.property(newGame(rules), commands, (start, commands) => {
      const sample = commands.reduce(attempt, start);
      expect(readBack(sample)).toEqual(sample.game);
    }),
    SEEDED,
  );
});

test.each(RULESET_IDS)('%s: an illegal command changes nothing, and is given a reason', (rules) => {
  let refused = 0;
  fc.assert(
    fc.property(newGame(rules), commands, (start, commands) => {
      commands.reduce((sample, command) => {
        const before = JSON.stringify(sample.game);
        const decision = decide(sample.game, command);
        // A legal one must not change the old game either: the screen and Undo both keep it.
        const next = attempt(sample, command);
        expect(JSON.stringify(sample.game)).toBe(before);
        if (!decision.ok) {
          refused++;
          expect(refusalSentence(decision.error)).toMatch(/^\S.*\.$/);
        }
        return next;
      }, start);
    }),
    SEEDED,
  );
  expect(refused).toBeGreaterThan(200);
});

test.each(RULESET_IDS)('%s: no run of commands buys a person a second try at a roll', (rules) => {
  fc.assert(
    fc.property(newGame(rules), commands, (start, commands) => {
      const { log, game } = commands.reduce(attempt, start);
      game.seats.forEach(({ level, takenOver, turns, rolls }, seat) => {
        if (level || takenOver) return;
        const made = log.filter((event) => event.type === 'roll' && event.seat === seat);
        expect(made).toMatchObject([...turns.flatMap((turn) => turn.rolls), ...rolls]);
      });
    }),
    SEEDED,
  );
});

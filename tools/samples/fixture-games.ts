import type { Command } from '../../src/lib/rules/game/decide';
import type { ChallengeRecord } from '../../src/lib/storage/challenges/records';
import type { StoredGame } from '../../src/lib/storage/games';
import type { Settings } from '../../src/lib/storage/settings';
import { newSample, playTurns, sampleSeed, send, type Sample } from './games';
import { sampleCopy } from './records';
import { diceOf } from './rolls';
import { sampleCard, samplePlayer } from './shared-cards';

// What the fixture of today's format holds: one of everything that the format has added.

const sendAll = (start: Sample, ...commands: Command[]): Sample => commands.reduce(send, start);

const forcedYatzy = { order: 'down', bonusAt: 42 } as const;
const anyBox = { bonus: 50, fiveAlikeIsFullHouse: true, secondFive: 'any-box' } as const;

const rematch = [
  { name: 'Ben', level: null, colour: 1, wins: 1 },
  { name: 'Mia', level: null, headStart: 120, colour: 0, wins: 2 },
];

const takenOver = sendAll(
  playTurns(newSample(['Ann', 'Gran'], { rules: 'classic', seed: sampleSeed(33) }), 4),
  { type: 'leave', seat: 1 },
  { type: 'stand-in', seat: 1, level: 'medium' },
);

const dice = diceOf('22222');
const kitchen = sendAll(
  newSample(['Uta', 'Jörg'], { rules: 'kniffel', house: anyBox, dice: 'real' }),
  { type: 'write', seat: 0, box: 'yahtzee', column: 1, entry: { points: 50, extra: 0, dice } },
  { type: 'join', name: 'Opa' },
  { type: 'write', seat: 1, box: 'chance', column: 1, entry: { points: 21, extra: 0, dice: null } },
  { type: 'remove', seat: 2 },
  { type: 'write', seat: 0, box: 'sixes', column: 1, entry: { points: 30, extra: 50, dice } },
  { type: 'finish-early' },
  { type: 'undo' },
);

const MATCH = { rules: 'classic', seed: sampleSeed(35) } as const;

const SAMPLES: Readonly<Record<string, Sample>> = {
  forced: playTurns(
    newSample(['Åsa', 'Björn'], { rules: 'yatzy', house: forcedYatzy, seed: sampleSeed(31) }),
  ),
  'head-start': playTurns(
    newSample([], { rules: 'classic', players: rematch, seed: sampleSeed(32) }),
  ),
  'taken-over': playTurns(send(playTurns(takenOver, 4), { type: 'return', seat: 1 })),
  kitchen,
  match: playTurns(
    newSample(['Ann'], { ...MATCH, hints: false, challenge: { date: null, practice: false } }),
  ),
};

export const FIXTURE_TIME = Date.UTC(2027, 0, 10, 18);

export const FIXTURE_GAMES: readonly StoredGame[] = Object.entries(SAMPLES).map(
  ([id, sample], at) => sampleCopy(sample, { id, date: Date.UTC(2027, 0, 1 + at, 18) }),
);

export const FIXTURE_PLAYER = samplePlayer(1);

const DAY = { rules: 'triple', seed: 'da11da11da11da11da11da1120270109' } as const;

function computerCard(turns: number): ChallengeRecord['expert'] {
  const { moves, total } = sampleCard(playTurns(newSample(['Cy'], DAY), turns));
  return { moves: [...(moves ?? [])], total };
}

export const FIXTURE_CHALLENGES: readonly ChallengeRecord[] = [
  {
    ...MATCH,
    openedAt: FIXTURE_TIME,
    own: [FIXTURE_PLAYER],
    cards: [sampleCard(playTurns(newSample(['Cy'], MATCH), 9), 2)],
    expert: null,
    sent: 'card',
    easy: null,
    medium: null,
    finished: 'no',
  },
  {
    ...DAY,
    openedAt: FIXTURE_TIME - 1,
    own: [FIXTURE_PLAYER],
    cards: [],
    expert: computerCard(3),
    sent: 'nothing',
    easy: computerCard(1),
    medium: computerCard(2),
    finished: 'late',
  },
];

export const FIXTURE_SETTINGS: Partial<Settings> = {
  rollSide: 'left',
  knownTips: ['stroke', 'longPress'],
  houseRules: { yatzy: forcedYatzy, kniffel: anyBox, triple: { order: 'across' } },
  lastTable: { rules: 'yatzy', dice: 'app', players: rematch, hints: true, house: forcedYatzy },
};

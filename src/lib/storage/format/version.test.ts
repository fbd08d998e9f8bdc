import { expect, test } from 'vitest';
import { DICE_KINDS, LEVELS, MAX_PLAYERS } from '../../rules/game/game';
import { RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { FORMAT } from './version';

// Never edit a row: add one, for the format that you raise it to.
const MAY_HOLD = {
  1: {
    rulesets: ['classic', 'classic-joker', 'triple', 'triple-joker'],
    levels: ['easy', 'expert', 'medium'],
    dice: ['app', 'real'],
    boxes: 13,
    players: 8,
  },
  2: {
    rulesets: ['classic', 'classic-joker', 'kniffel', 'triple', 'triple-joker', 'yatzy'],
    levels: ['easy', 'expert', 'medium'],
    dice: ['app', 'real'],
    boxes: 16,
    players: 8,
  },
  3: {
    rulesets: ['classic', 'classic-joker', 'kniffel', 'triple', 'triple-joker', 'yatzy'],
    levels: ['easy', 'expert', 'medium'],
    dice: ['app', 'real'],
    boxes: 16,
    players: 8,
  },
};

test('whatever an older release would call damaged comes with a higher format', () => {
  expect(
    {
      rulesets: [...RULESET_IDS].sort(),
      levels: [...LEVELS].sort(),
      dice: [...DICE_KINDS].sort(),
      boxes: new Set(Object.values(RULESETS).flatMap(({ boxes }) => boxes.map(({ box }) => box)))
        .size,
      players: MAX_PLAYERS,
    },
    'Raise the format: see “Changing a format” in docs/storage.md',
  ).toEqual(MAY_HOLD[FORMAT]);
});

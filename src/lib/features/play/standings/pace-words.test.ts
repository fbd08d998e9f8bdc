import { expect, test } from 'vitest';
import { t } from '$lib/i18n';
import { paceWords } from './pace-words';

const told = (total, atThatPoint) => paceWords({ best: 1757, rounds: 38, total, atThatPoint });

test('the pace is the best game’s total at the same point, until the best is passed', () => {
  expect(told(1712, 1700)).toEqual(t.pace.ahead({ points: 12 }));
  expect(told(1688, 1700)).toEqual(t.pace.behind({ points: 12 }));
  expect(told(1700, 1700)).toEqual(t.pace.level());
  expect(told(1757, 1700)).toEqual(t.pace.ahead({ points: 57 }));
  expect(told(1760, 1700)).toEqual(t.pace.passed({ points: 3 }));
});

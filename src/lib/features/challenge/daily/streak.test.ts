import { expect, test } from 'vitest';
import { streakOf } from './streak';

test.each([
  ['no days', [], 0, 0],
  ['today alone', ['03-01'], 1, 1],
  ['a run over the end of a month', ['03-01', '02-27', '02-28'], 3, 3],
  ['a run that today can still extend', ['02-27', '02-28'], 2, 2],
  ['a run broken yesterday', ['02-25', '02-26', '02-27'], 0, 3],
  ['a new run after a gap', ['02-26', '02-27', '03-01'], 1, 2],
  ['a gap that was played late', ['02-27', '02-28 late', '03-01'], 1, 1],
  ['tomorrow, sent from further east', ['03-01', '03-02'], 1, 2],
])('the streak on 1 March, with %s', (_, days, current, longest) => {
  const played = new Map(
    days.map((text) => {
      const day = `2027-${text.slice(0, 5)}`;
      return [day, { day, late: text.endsWith('late') }];
    }),
  );
  expect(streakOf(played, '2027-03-01')).toEqual({ current, longest });
});

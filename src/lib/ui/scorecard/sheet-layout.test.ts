import { expect, test } from 'vitest';
import { RULESET_IDS, RULESETS } from '$lib/rules/rulesets';
import { sheetLayout } from './sheet-layout';

const room = (width: number, height: number) => ({ width: width / 16, height: height / 16 });

test.each([
  ['classic', 1, 820, 900, 'cards'],
  ['classic', 3, 360, 326, 'halves'],
  ['classic', 4, 360, 326, 'cards'],
  ['classic', 5, 390, 590, 'one table'],
  ['classic', 6, 390, 590, 'cards'],
  ['classic', 8, 820, 900, 'one table'],
  ['yatzy', 2, 360, 326, 'cards'],
  ['yatzy', 4, 360, Infinity, 'one table'],
  ['triple', 2, 430, 680, 'cards'],
  ['triple', 4, 768, 780, 'one table'],
  ['triple', 6, 768, 780, 'cards'],
] as const)('%s for %i in %i×%d px has %s', (rules, players, width, height, expected) => {
  const layout = sheetLayout(room(width, height), RULESETS[rules], { players });
  expect(layout ? (layout.halves ? 'halves' : 'one table') : 'cards').toBe(expected);
});

test.each(['classic', 'yatzy'])('four who keep score of %s share a sheet at 390 px', (rules) => {
  for (let height = 120; height <= 700; height += 10) {
    const layout = sheetLayout(room(390, height), RULESETS[rules], { players: 4, scorepad: true });
    expect(layout, `${height} px high`).toMatchObject({ halves: false });
  }
});

test('a sheet is never wider than its room, nor a box narrower than 44 px', () => {
  const layouts = RULESET_IDS.flatMap((rules) =>
    [2, 3, 4, 5, 6, 7, 8].flatMap((players) =>
      [320, 360, 375, 390, 600, 768, 1024, 1920].flatMap((width) =>
        [326, 430, 590, 900].flatMap((height) => {
          const layout = sheetLayout(room(width, height), RULESETS[rules], { players });
          return layout ? [{ layout, width, columns: RULESETS[rules].columns.length }] : [];
        }),
      ),
    ),
  );
  expect(layouts.length).toBeGreaterThan(500);
  for (const { layout, width, columns } of layouts) {
    expect(16 * layout.width).toBeLessThan(width + 0.01);
    expect((16 * layout.player) / columns).toBeGreaterThan(43.99);
  }
});

import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { rowCounts } from '../sections';
import { HEADING } from '../sheet-layout';
import { cardMeasures } from './measures';

const measure = (rules, width, height, large = false) =>
  cardMeasures(
    { width: width / 16, height: height / 16 },
    { rules: RULESETS[rules], large, pointsRows: 0 },
  );

test.each([
  ['triple', 360, 326, 'halves', false],
  ['triple', 390, 590, 'tall', false],
  ['triple', 390, 800, 'tall', true],
  ['triple', 390, Infinity, 'tall', false],
  ['yatzy', 360, 326, 'pairs', false],
  ['yatzy', 390, 590, 'halves', false],
  ['yatzy', 390, 800, 'tall', false],
  ['yatzy', 390, 840, 'tall', true],
])('a %s card in %i×%d px is %s; with totals: %s', (rules, width, height, shape, totals) => {
  expect(measure(rules, width, height)).toMatchObject({ shape, totals });
});

test('the large card is one tall table on any screen', () => {
  expect(measure('triple', 360, 326, true)).toMatchObject({ shape: 'tall', label: 1.125 });
});

test.each(['triple', 'classic', 'yatzy'])(
  'from the smallest phone up, a %s card fits its room in boxes of about 44×36 px or more',
  (rules) => {
    const { upper, lower } = rowCounts(RULESETS[rules]);
    const columns = RULESETS[rules].columns.length;
    for (const width of [360, 390, 600]) {
      for (let height = 326; height <= 1000; height += 2) {
        const { shape, rows, cell, labels, gap } = measure(rules, width, height);
        const abreast = shape === 'pairs' ? 2 : 1;
        const heights = [upper * rows.upper, Math.ceil(lower / abreast) * rows.lower];
        const widths = [labels.upper + columns * cell, abreast * (labels.lower + columns * cell)];
        const [across, down] =
          shape === 'tall'
            ? [widths[0], heights[0] + heights[1]]
            : [widths[0] + gap + widths[1], Math.max(...heights)];
        const at = `${width}×${height}`;
        expect(16 * across, at).toBeLessThan(width + 0.01);
        expect(16 * (down + HEADING), at).toBeLessThan(height + 0.01);
        expect(16 * Math.min(cell, labels.upper, labels.lower), at).toBeGreaterThan(43.99);
        expect(16 * Math.min(rows.upper, rows.lower), at).toBeGreaterThan(35.8);
      }
    }
  },
);

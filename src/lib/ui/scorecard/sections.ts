import type { Box, Rules } from '$lib/rules/rulesets';

export const SECTIONS = ['upper', 'lower'] as const;
export type Section = (typeof SECTIONS)[number];

export type Row = Box | 'bonus';

export function rowsOf(rules: Rules, section: Section): Row[] {
  const { boxes } = rules;
  return section === 'upper'
    ? [...boxes.filter(({ face }) => face).map(({ box }) => box), 'bonus']
    : boxes.filter(({ face }) => !face).map(({ box }) => box);
}

export function rowCounts(rules: Rules): Record<Section, number> {
  return { upper: rowsOf(rules, 'upper').length, lower: rowsOf(rules, 'lower').length };
}

import type { HouseRule } from './house-rule';

/** What a column's upper boxes must reach, before multiplying. */
export const bonusAt: HouseRule<number> = {
  values: { least: 1, most: 63 },
  usual: ({ upperBonus }) => upperBonus.needs,
  apply: (ruleset, needs) => ({ ...ruleset, upperBonus: { ...ruleset.upperBonus, needs } }),
};

/** The upper bonus, before multiplying. */
export const bonus: HouseRule<number> = {
  values: { least: 0, most: 200 },
  usual: ({ upperBonus }) => upperBonus.points,
  apply: (ruleset, points) => ({ ...ruleset, upperBonus: { ...ruleset.upperBonus, points } }),
};

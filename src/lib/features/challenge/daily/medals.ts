import type { Level } from '$lib/rules/game/game';

export const MEDAL_FOR = { expert: 'gold', medium: 'silver', easy: 'bronze' } as const;

export type Medal = (typeof MEDAL_FOR)[Level];

export const STRONGEST_FIRST: readonly Level[] = ['expert', 'medium', 'easy'];

/** A total beside the three computers'. */
export interface MedalStanding {
  /** That of the strongest computer beaten. A tie beats nobody. */
  readonly medal: Medal | null;
  /** The computer with the nearest better medal. With gold, it is still the Expert. */
  readonly rival: Level;
  /** The total less that computer's. */
  readonly lead: number;
}

export function medalStanding(total: number, totalOf: (level: Level) => number): MedalStanding {
  const at = STRONGEST_FIRST.findIndex((level) => total > totalOf(level));
  const beaten = STRONGEST_FIRST[at];
  const stronger = STRONGEST_FIRST.slice(0, beaten ? at : undefined);
  // On some days a weaker computer scores more, so the nearest is not always the next in strength.
  const [rival = 'expert'] = stronger.reverse().sort((a, b) => totalOf(a) - totalOf(b));
  return { medal: beaten ? MEDAL_FOR[beaten] : null, rival, lead: total - totalOf(rival) };
}

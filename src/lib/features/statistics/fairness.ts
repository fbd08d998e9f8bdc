import { FACES, sum } from '$lib/rules/dice/dice';
import { firstOfEach } from '$lib/rules/lists';
import type { Summary } from '$lib/state/games';

export interface FaceCounts {
  /** How often each face was rolled, from 1 to 6. */
  readonly counts: readonly number[];
  readonly rolled: number;
  /** Fair dice keep all six counts from `low` to `high` at least 19 times in 20. */
  readonly low: number;
  readonly high: number;
}

/** Standard deviations that leave 5% ÷ 6 outside: six faces have six chances to stray. */
const SPREAD = 2.64;

export function faceCountsOf(counts: readonly number[]): FaceCounts {
  const rolled = sum(counts);
  const margin = (SPREAD * Math.sqrt(rolled * 5)) / 6;
  return {
    counts,
    rolled,
    low: Math.max(0, Math.floor(rolled / 6 - margin)),
    high: Math.min(rolled, Math.ceil(rolled / 6 + margin)),
  };
}

/** Games with one seed repeat each other's dice, so only the first of them is evidence. */
export function facesRolled(games: readonly Summary[]): {
  people: FaceCounts;
  computers: FaceCounts;
} {
  const oldestFirst = games
    .filter(({ rolled }) => rolled)
    .sort((a, b) => a.startedAt - b.startedAt);
  const seats = firstOfEach(oldestFirst, ({ seed }) => seed).flatMap((game) => game.seats);
  const countFor = (computer: boolean): FaceCounts => {
    const own = seats.filter(({ level }) => !!level === computer);
    return faceCountsOf(FACES.map((_, at) => sum(own.map(({ faces }) => faces[at] ?? 0))));
  };
  return { people: countFor(false), computers: countFor(true) };
}

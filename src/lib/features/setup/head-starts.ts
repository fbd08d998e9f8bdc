import { sum } from '$lib/rules/dice/dice';
import { HEAD_START_LIMIT, type Player } from '$lib/rules/game/game';
import { rulesFor } from '$lib/rules/house';
import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn } from '$lib/rules/players/people';
import type { Rules } from '$lib/rules/rulesets';
import type { Summary } from '$lib/state/games';
import { scoreKey } from '$lib/state/high-scores';
import { levelAverage } from '$lib/strategy/players/level-averages';

/** One or two totals say more about the dice than about the player. The catalogues say "three". */
const FEWEST_GAMES = 3;

/** Each player's average under these rules, where the games or the arena's figures tell it. */
export function averagesOf(
  players: readonly Player[],
  rules: Rules,
  games: readonly Summary[],
): (number | undefined)[] {
  const keyOf = personKeyIn(games);
  const all = games
    .filter((game) => rulesFor(game) === rules)
    .flatMap(({ id, seats }) =>
      seats.flatMap(({ candidate, name, total }, seat) =>
        candidate ? [{ person: keyOf(name), total, key: scoreKey(id, seat, total) }] : [],
      ),
    );
  // What two copies of one game share counts once.
  const results = firstOfEach(all, ({ key }) => key);
  return players.map(({ name, level }) => {
    if (level) return rules.house ? undefined : Math.round(levelAverage(rules, level));
    const totals = results.filter(({ person }) => person === keyOf(name)).map(({ total }) => total);
    return totals.length < FEWEST_GAMES ? undefined : Math.round(sum(totals) / totals.length);
  });
}

/** What brings each known average up to the best one. Null unless two are known. */
export function fairHeadStarts(
  averages: readonly (number | undefined)[],
): (number | undefined)[] | null {
  const known = averages.filter((average) => average !== undefined);
  if (known.length < 2) return null;
  const best = Math.max(...known);
  return averages.map((average) =>
    average === undefined ? undefined : Math.min(best - average, HEAD_START_LIMIT),
  );
}

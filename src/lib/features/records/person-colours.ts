import { coloursOf } from '$lib/rules/players/colours';
import { personKeyIn } from '$lib/rules/players/people';
import { finishedGames, type Summary } from '$lib/state/games';
import { playerHue } from '$lib/ui/colours';
import { derived } from 'svelte/store';

/**
 * Each person has the colour of their latest game in company. Of two with the same, whoever had it
 * last keeps it. Undefined for a computer, or for a friend on another phone.
 */
export function coloursIn(games: readonly Summary[]): (name: string) => number | undefined {
  const keyOf = personKeyIn(games);
  const inCompanyFirst = [...games].sort((a, b) => +(b.seats.length > 1) - +(a.seats.length > 1));
  const latest = new Map<string, { colour?: number }>();
  for (const { seats } of inCompanyFirst) {
    seats.forEach(({ name, level }, seat) => {
      if (level || latest.has(keyOf(name))) return;
      latest.set(keyOf(name), { colour: coloursOf(seats)[seat] });
    });
  }
  const distinct = coloursOf([...latest.values()]);
  const colours = new Map(
    [...latest].map(([key, { colour }], at) => [key, distinct[at] ?? colour]),
  );
  return (name) => colours.get(keyOf(name));
}

/** A person's `--hue`, which is the same all through Records. */
export const personHue = derived(finishedGames, (games) => {
  const colourOf = coloursIn(games ?? []);
  return (name: string): string | undefined => {
    const colour = colourOf(name);
    return colour === undefined ? undefined : playerHue(colour);
  };
});

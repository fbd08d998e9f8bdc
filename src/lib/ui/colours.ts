import type { Player } from '$lib/rules/game/game';
import { coloursOf } from '$lib/rules/players/colours';

const HUES = 8;

/** The value of `--hue` for an element with the class `player`. */
export const playerHue = (seat: number): string =>
  `var(--seat-${seat % HUES}, var(--hue-${seat % HUES}))`;

/** The style for an element that holds a whole game, in which these players keep their colours. */
export const seatHues = (players: readonly Pick<Player, 'colour'>[]): string =>
  coloursOf(players)
    .map((colour, seat) => (colour === seat ? '' : `--seat-${seat}: var(--hue-${colour});`))
    .join('');

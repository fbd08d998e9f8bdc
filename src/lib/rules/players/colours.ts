import { MAX_PLAYERS, type Player } from '../game/game';

/** Every colour once, by seat. A player keeps the one they brought, and the rest go in order. */
export function coloursOf(players: readonly Pick<Player, 'colour'>[]): number[] {
  const all = Array.from({ length: MAX_PLAYERS }, (_, colour) => colour);
  const brought = all.map((seat) => players[seat]?.colour);
  const free = all.filter((colour) => !brought.includes(colour));
  return brought.map((colour, seat) =>
    colour !== undefined && brought.indexOf(colour) === seat ? colour : (free.shift() ?? seat),
  );
}

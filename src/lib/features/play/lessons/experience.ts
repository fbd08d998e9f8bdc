import type { DiceKind } from '$lib/rules/game/game';
import { rulesFor } from '$lib/rules/house';
import { nameKey } from '$lib/rules/players/names';
import { hasManyColumns } from '$lib/rules/rulesets';
import type { Summary } from '$lib/state/games';

/** What a person knows from their other games on this device. */
export interface Experience {
  /** Taking a turn with this game's kind of dice. */
  readonly turns: boolean;
  /** The columns that multiply. */
  readonly columns: boolean;
}

export function experienceOf(name: string, dice: DiceKind, games: readonly Summary[]): Experience {
  const key = nameKey(name);
  const played = games.filter(({ seats }) =>
    seats.some(
      (seat) =>
        !seat.level && seat.points.some((points) => points !== null) && nameKey(seat.name) === key,
    ),
  );
  return {
    turns: played.some((game) => game.dice === dice),
    columns: played.some((game) => hasManyColumns(rulesFor(game))),
  };
}

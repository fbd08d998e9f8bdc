import { get } from 'svelte/store';
import type { Setup } from '$lib/rules/game/game';
import { houseInForce } from '$lib/rules/house';
import { randomSeed } from '$lib/platform/random';
import { defaultNameOf } from '$lib/rules/players/default-names';
import { eachOnce } from '$lib/rules/players/names';
import { createGame } from '$lib/state/session';
import { changeSettings, settings, type Settings } from '$lib/state/settings';
import { GAMES } from './games';

export type SetupChoice = Pick<Setup, 'rules' | 'house' | 'dice' | 'players' | 'hints'>;

export type HouseRulesByGame = Settings['houseRules'];

const NAMES_REMEMBERED = 24;

/** The remembered names, with these people's at the front. */
export function knownNamesWith(players: Setup['players']): string[] {
  const people = players.filter(({ name, level }) => !level && !defaultNameOf(name));
  const names = [...people.map(({ name }) => name), ...get(settings).knownNames];
  return eachOnce(names).slice(0, NAMES_REMEMBERED);
}

export async function rememberHouseRules(chosen: HouseRulesByGame): Promise<void> {
  const inForce = GAMES.flatMap((rules) => {
    const house = houseInForce({ rules, house: chosen[rules] });
    return house ? [[rules, house] as const] : [];
  });
  await changeSettings({ houseRules: Object.fromEntries(inForce) });
}

/** Starts a game with new dice, remembers its setup, and gives its id. */
export async function startNewGame(setup: SetupChoice): Promise<string> {
  // Colours and wins belong to a series of rematches, which a new game does not carry on.
  const players = setup.players.map(({ name, level, headStart }) => ({ name, level, headStart }));
  await changeSettings({
    lastTable: { ...setup, players },
    knownNames: knownNamesWith(setup.players),
  });
  return createGame({ ...setup, seed: randomSeed(), challenge: null });
}

import type { RulesetId } from '$lib/rules/rulesets';

// Every screen lies at the top of the app, so these hold from any of them, under any sub-path.
// People keep addresses, so none can ever change.

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const address = {
  home: (): string => './',
  setup: (): string => './new',
  game: (id: string): string => withQuery('./game', { id }),
  review: (id: string): string => withQuery('./review', { id }),
  highScores: (): string => './scores',
  history: (): string => './history',
  statistics: (): string => './statistics',
  fairDice: (): string => './fair',
  /** With `day`, an earlier day's. */
  daily: (day?: string): string => withQuery('./daily', { day }),
  playTogether: (): string => './challenge',
  challenge: (code: string): string => `./challenge#${code}`,
  backup: (): string => './backup',
  /** With `game`, Back returns to that game. */
  settings: (game?: string): string => withQuery('./settings', { game }),
  help: (rules?: RulesetId, game?: string): string => withQuery('./help', { rules, game }),
};

/** Where Back leads from a screen that may have been opened from a game. */
export const gameOrHome = (id: string | null): string => (id ? address.game(id) : address.home());

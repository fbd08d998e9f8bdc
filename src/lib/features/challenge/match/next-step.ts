import type { KnownCards } from '../standings/known-cards';
import { awaitedIn, finishedOwnIn } from '../standings/standings';

/** After a game of a match: send the own card, add the friends', and only then play again. */
export function nextStep({ standings, sent }: KnownCards): 'send' | 'add' | 'rematch' {
  if (!finishedOwnIn(standings)) return 'rematch';
  if (sent !== 'card') return 'send';
  return standings.length > 1 && awaitedIn(standings).length === 0 ? 'rematch' : 'add';
}

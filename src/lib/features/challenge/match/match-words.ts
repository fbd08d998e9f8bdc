import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { isolatedName } from '$lib/i18n/player-names';
import type { Friend } from './friends';
import type { Match } from './match';

/** Parted by commas, since Home and the game's first paint do without Intl. */
export const friendList = (friends: readonly Pick<Friend, 'name'>[]): string =>
  formatList(
    friends.map(({ name }) => isolatedName(name)),
    'commas',
  );

export function nextStepWords({ next, friends }: Match): string {
  const words = t.challenge.match;
  const awaited = friends.filter(({ awaited }) => awaited);
  switch (next.step) {
    case 'send':
      return words.sendCard();
    case 'play':
      return words.yourTurn();
    case 'wait':
      return awaited[0] ? words.waitingFor({ names: friendList(awaited) }) : words.waiting();
    case 'rematch':
      return words.ready();
  }
}

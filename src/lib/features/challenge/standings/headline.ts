import { t } from '$lib/i18n';
import { formatList } from '$lib/i18n/formats';
import { isolatedName } from '$lib/i18n/player-names';
import { firstOfEach } from '$lib/rules/lists';
import { awaitedIn, finishedOwnIn, rankedIn, winnersIn, type CardStanding } from './standings';

const namesOf = (standings: readonly CardStanding[]): string =>
  formatList(
    firstOfEach(standings, ({ card }) => card.player).map(({ card }) => isolatedName(card.name)),
  );

/** Who beat whom, or else what a player who has finished is waiting for. It names no computer. */
export function headlineOf(standings: readonly CardStanding[]): string | undefined {
  const best = standings.filter(({ rank }) => rank === 1);
  const beaten = rankedIn(standings).filter(({ rank }) => rank !== 1);
  const words = { count: best.length, names: namesOf(best) };
  const decided = winnersIn(standings).length > 0;
  const finished = finishedOwnIn(standings);
  // A card may never come, and none that does can change who of these beat whom.
  if (beaten.length > 0 && (decided || finished)) {
    return t.challenge.outcome.beats({ ...words, others: namesOf(beaten) });
  }
  if (decided) return t.challenge.outcome.winners(words);
  if (!finished || standings.every(({ own }) => own)) return undefined;
  const awaited = awaitedIn(standings).filter(({ own }) => !own);
  return awaited.length > 0
    ? t.challenge.match.waitingFor({ names: namesOf(awaited) })
    : t.challenge.outcome.noWinner();
}

/** The words of the button that sends the cards: "Send to Ana". */
export function sendWords(standings: readonly CardStanding[]): string {
  const friends = standings.filter(({ own }) => !own);
  const people = new Set(friends.map(({ card }) => card.player)).size;
  if (!finishedOwnIn(standings)) return t.challenge.send.results();
  // More names than two would not fit a button.
  return people === 1 || people === 2
    ? t.challenge.match.sendTo({ names: namesOf(friends) })
    : t.challenge.match.sendCard();
}

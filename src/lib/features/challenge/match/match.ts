import type { SameDice } from '$lib/rules/challenge/replay';
import type { Seed } from '$lib/rules/dice/generator';
import { firstOfEach } from '$lib/rules/lists';
import { RULESETS } from '$lib/rules/rulesets';
import { attemptsAt, type Attempts } from '$lib/state/attempts';
import type { ChallengeRecord } from '$lib/state/challenges';
import type { Summary } from '$lib/state/games';
import { awaitedIn, entriesOf, ranked, winnersIn, type Entry } from '../standings/standings';
import {
  cardOf,
  expectedCards,
  friendsCardsIn,
  hasMovedOn,
  toldApart,
  type Friend,
} from './friends';

/** What a match needs next, and with which dice. */
interface NextStep extends SameDice {
  readonly step: 'send' | 'play' | 'wait' | 'rematch';
  /** The game to go on with, if it has been set up. */
  readonly gameId?: string;
}

/** A run of games with the same friends. It is never stored, but worked out from the cards. */
export interface Match {
  readonly ownWins: number;
  /** Those of the latest game. `awaited`: their card for it is still to come. */
  readonly friends: readonly (Friend & { readonly wins: number; readonly awaited: boolean })[];
  readonly next: NextStep;
  readonly activeAt: number;
}

interface MatchGame extends Attempts {
  readonly record: ChallengeRecord;
  readonly friends: readonly Entry[];
  readonly winners: readonly Entry[];
}

/** From summaries, so that a long match reads no log. */
function ownEntries(games: readonly Summary[]): Entry[] {
  const firsts = games.filter(({ challenge }) => !challenge?.practice);
  return firsts.flatMap(({ seats, finishedAt }) =>
    seats.map(({ name, total, hinted, points }) => ({
      card: { player: '', name, total, hinted, practice: false },
      own: true,
      rounds: points.filter((box) => box !== null).length,
      over: finishedAt !== null,
      conflict: firsts.length > 1,
    })),
  );
}

function nextStep(games: readonly MatchGame[], latest: MatchGame): NextStep {
  const at = (step: NextStep['step'], { record: { rules, seed } }: MatchGame): NextStep => ({
    step,
    rules,
    seed,
  });
  const unsent = games.find(({ counted, record }) => counted && record.sent !== 'card');
  if (unsent) return at('send', unsent);
  // Dice that were passed over for later ones are not asked for again.
  const lastPlayed = games.map(({ played }) => played).lastIndexOf(true);
  const toPlay = games.find(({ unfinished, played }, index) =>
    unfinished ? !unfinished.challenge?.practice : !played && index > lastPlayed,
  );
  if (toPlay) return { ...at('play', toPlay), gameId: toPlay.unfinished?.id };
  const waiting = latest.friends.length === 0 || awaitedIn(latest.friends).length > 0;
  return at(waiting ? 'wait' : 'rematch', latest);
}

/**
 * The match of these records, which are in the order of play, and of this phone's games with their
 * seeds. Undefined if there is nothing to show: no friend yet, or every game has been deleted.
 */
export function matchFrom(
  records: readonly ChallengeRecord[],
  summaries: readonly Summary[],
  playedSeeds: readonly Seed[],
): Match | undefined {
  const games = records.flatMap((record): MatchGame | [] => {
    const own = summaries.filter(({ seed }) => seed === record.seed);
    const cards = friendsCardsIn(record);
    if (own.length + cards.length === 0) return [];
    const expected = expectedCards(record.seed, records);
    const movedOn = hasMovedOn(record.seed, records);
    const friends = entriesOf(RULESETS[record.rules], [...cards, ...expected], [], movedOn);
    const alike = own.filter(({ rules }) => rules === record.rules);
    const winners = winnersIn(ranked([...ownEntries(alike), ...friends]));
    return { ...attemptsAt(record, own, playedSeeds), record, friends, winners };
  });
  const latest = games.at(-1);
  if (!latest) return undefined;
  const next = nextStep(games, latest);
  if (summaries.length === 0 && next.step !== 'play') return undefined;
  if (latest.friends.length === 0 && !games.some(({ counted }) => counted?.challenge)) return;

  const company = firstOfEach(
    latest.friends.map(({ card }) => card),
    ({ player }) => player,
  );
  const won = (friend: Friend, { friends, winners }: MatchGame): boolean => {
    const cards = friends.map(({ card }) => card);
    const player = cardOf(friend, cards, company)?.player;
    return winners.some(({ card }) => card.player === player);
  };
  const friends = company.map((friend) => ({
    player: friend.player,
    name: friend.name,
    wins: games.filter((game) => won(friend, game)).length,
    awaited: awaitedIn(latest.friends).some(({ card }) => card.player === friend.player),
  }));
  const ownName = summaries.at(-1)?.seats[0]?.name;
  return {
    ownWins: games.filter(({ winners }) => winners.some(({ own }) => own)).length,
    friends: toldApart(friends, ownName),
    next,
    activeAt: Math.max(
      ...games.map(({ record }) => record.openedAt),
      ...summaries.map(({ updatedAt }) => updatedAt),
    ),
  };
}

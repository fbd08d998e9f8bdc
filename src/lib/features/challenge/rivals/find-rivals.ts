import { derived, readable, type Readable } from 'svelte/store';
import { t } from '$lib/i18n';
import { formatFacts } from '$lib/i18n/formats';
import { replayMoves } from '$lib/rules/challenge/replay';
import type { SharedCard } from '$lib/rules/challenge/shared-card';
import type { Setup } from '$lib/rules/game/game';
import { firstOfEach } from '$lib/rules/lists';
import { RULESETS } from '$lib/rules/rulesets';
import { challengeWith, type ChallengeRecord } from '$lib/state/challenges';
import { canBeShared } from '../attempts/can-be-shared';
import { computersOn, type Computers } from '../daily/computers';
import { STRONGEST_FIRST } from '../daily/medals';
import { expectedCards, friendsCardsIn, toldApart } from '../match/friends';
import { recordsOfMatch } from '../match/matches';
import { marksOf } from '../standings/standing-words';
import { competes, counts, standingsOf } from '../standings/standings';
import { NO_RIVALS, type Rivals } from './rivals';

export function rivalsIn(
  setup: Setup,
  record: ChallengeRecord,
  expected: readonly SharedCard[] = [],
  ownName?: string,
): Rivals {
  const rules = RULESETS[setup.rules];
  const cards = toldApart([...friendsCardsIn(record), ...expected], ownName);
  const friends = standingsOf(rules, cards, []);
  const seats = friends.flatMap((friend) => {
    const { moves, name, hinted } = friend.card;
    const mark = competes(friend) ? undefined : formatFacts(marksOf(rules, friend));
    const seat = moves && replayMoves(setup, { moves });
    return seat?.ok && seat.value.turns.length > 0
      ? { ...seat.value, name, hinted, mark, competes: !mark }
      : [];
  });
  return {
    seats,
    friends: firstOfEach(cards, ({ player }) => player),
    toBeat: friends.find((friend) => counts(friend) && !friend.card.early)?.card,
  };
}

/** Computers that have yet to play sit down with empty cards, so that no tab arrives mid-turn. */
export function computerSeats(setup: Setup, computers: Computers): Rivals['seats'] {
  if (computers.status === 'absent' || computers.status === 'failed') return [];
  return STRONGEST_FIRST.flatMap((level) => {
    const moves = computers.status === 'done' ? computers.cards[level].moves : [];
    const seat = replayMoves(setup, { moves });
    return seat.ok ? { ...seat.value, name: t.levels[level](), level, competes: true } : [];
  });
}

function friendsOf(setup: Setup, ownName?: string): Readable<Rivals> {
  return derived(
    challengeWith(setup),
    (record, set) => {
      if (!record) return set(NO_RIVALS);
      let wanted = true;
      void recordsOfMatch(setup).then((records) => {
        if (wanted) set(rivalsIn(setup, record, expectedCards(setup.seed, records), ownName));
      });
      return () => (wanted = false);
    },
    NO_RIVALS,
  );
}

export function rivalsOf(setup: Setup, ownName = setup.players[0]?.name): Readable<Rivals> {
  if (!canBeShared(setup)) return readable(NO_RIVALS);
  const computers = derived(computersOn(setup), (found) => computerSeats(setup, found));
  return derived([friendsOf(setup, ownName), computers], ([friends, seats]) =>
    seats.length > 0 ? { ...friends, seats: [...friends.seats, ...seats] } : friends,
  );
}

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
import { expertPlays } from '../daily/expert';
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
  const plays = [
    ...friends.map((friend) => ({
      ...friend.card,
      level: null,
      mark: competes(friend) ? undefined : formatFacts(marksOf(rules, friend)),
    })),
    ...(record.expert
      ? [
          {
            ...record.expert,
            name: t.levels.expert(),
            level: 'expert',
            hinted: false,
            mark: undefined,
          } as const,
        ]
      : []),
  ];
  const seats = plays.flatMap(({ moves, name, level, hinted, mark }) => {
    const seat = moves && replayMoves(setup, { moves });
    return seat?.ok && seat.value.turns.length > 0
      ? { ...seat.value, name, level, hinted, mark, competes: !mark }
      : [];
  });
  return {
    seats,
    friends: firstOfEach(cards, ({ player }) => player),
    toBeat: friends.find((friend) => counts(friend) && !friend.card.early)?.card,
  };
}

/** For a day's dice, this also sets the Expert playing. */
export function rivalsOf(setup: Setup, ownName = setup.players[0]?.name): Readable<Rivals> {
  if (!canBeShared(setup)) return readable(NO_RIVALS);
  return derived(
    [challengeWith(setup), expertPlays(setup)],
    ([record], set) => {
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

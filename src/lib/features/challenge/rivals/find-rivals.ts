import { derived, readable, type Readable } from 'svelte/store';
import { storedName } from '$lib/rules/players/default-names';
import { rulesFor } from '$lib/rules/house';
import type { Setup } from '$lib/rules/game/game';
import { challengeWith, type ChallengeRecord } from '$lib/state/challenges';
import { replayMoves } from '$lib/rules/challenge/replay';
import { expertPlays } from '../daily/expert';
import { canBeShared } from '../attempts/can-be-shared';
import { NO_RIVALS, type Rivals } from './rivals';
import { competes, counts, standingsOf } from '../standings/standings';

export function rivalsIn(setup: Setup, record: ChallengeRecord | undefined): Rivals {
  const cards = record?.cards ?? [];
  const friends = standingsOf(rulesFor(setup), cards, record?.own ?? []).filter(({ own }) => !own);
  const name = storedName({ kind: 'level', level: 'expert' });
  const plays = [
    ...friends.map((friend) => ({ ...friend.card, level: null, competes: competes(friend) })),
    ...(record?.expert
      ? [{ ...record.expert, name, level: 'expert', competes: true } as const]
      : []),
  ];
  const seats = plays.flatMap(({ moves, name, level, competes }) => {
    const seat = moves && replayMoves(setup, { moves });
    return seat?.ok && seat.value.turns.length > 0 ? { ...seat.value, name, level, competes } : [];
  });
  return { seats, toBeat: friends.find((friend) => counts(friend) && !friend.card.early)?.card };
}

/** For a day's dice, this also sets the Expert playing. */
export function rivalsOf(setup: Setup): Readable<Rivals> {
  if (!canBeShared(setup)) return readable(NO_RIVALS);
  return derived([challengeWith(setup), expertPlays(setup)], ([record]) => rivalsIn(setup, record));
}

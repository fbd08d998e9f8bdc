import { t } from '$lib/i18n';
import { formatFacts } from '$lib/i18n/formats';
import { RULESETS } from '$lib/rules/rulesets';
import type { KnownCards } from '../standings/known-cards';
import { marksOf } from '../standings/standing-words';
import { competes } from '../standings/standings';

/** What the sender is told of a link, and the message that goes with it. */
export function parcelWords({
  rules,
  cards,
  standings,
}: Pick<KnownCards, 'rules' | 'cards' | 'standings'>): { about: string; message: string } {
  const words = t.challenge.send;
  const own = standings.find(({ own, card }) => own && cards.includes(card));
  // A friend with no move yet has nothing to compare, so the card is still a challenge to them.
  const alone = cards.every((card) => card === own?.card || card.moves?.length === 0);
  if (own && alone && !competes(own)) {
    const marks = formatFacts(marksOf(RULESETS[rules], own));
    return { about: words.aboutUnranked({ marks }), message: words.inviteMessage() };
  }
  return own?.over && alone && !own.card.early
    ? { about: words.aboutChallenge(own.card), message: words.challengeMessage() }
    : { about: words.aboutResults({ count: cards.length }), message: words.resultsMessage() };
}

import { t } from '$lib/i18n';
import { fullRounds, type Rules } from '$lib/rules/rulesets';
import { rankedIn, winnersIn, type CardStanding } from './standings';

/** All that a total must be read with. */
export function marksOf(rules: Rules, { card, rounds, over, conflict }: CardStanding): string[] {
  const stage = { played: rounds, rounds: fullRounds(rules) };
  return [
    !over && (rounds > 0 ? t.challenge.marks.underWay(stage) : t.challenge.marks.notStarted()),
    card.early && t.challenge.marks.early(stage),
    card.practice && t.challenge.marks.practice(),
    card.hinted && t.challenge.marks.hinted(),
    !card.moves && t.challenge.marks.totalOnly(),
    conflict && t.challenge.marks.conflict(),
  ].filter((mark) => mark !== false);
}

function duelWords(own: CardStanding, { card: { name, total } }: CardStanding): string {
  const lead = own.card.total - total;
  if (lead === 0) return t.challenge.outcome.tied({ name });
  return lead > 0
    ? t.challenge.outcome.won({ name, points: lead })
    : t.challenge.outcome.lost({ name, points: -lead });
}

/** The margin between two players. */
export function verdictWords(standings: readonly CardStanding[]): string | undefined {
  const ranked = rankedIn(standings);
  const [own, other] = [ranked.find(({ own }) => own), ranked.find(({ own }) => !own)];
  const duel = own && other && ranked.length === 2 && winnersIn(standings).length > 0;
  return duel ? duelWords(own, other) : undefined;
}

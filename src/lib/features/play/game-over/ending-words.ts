import { nextMedalWords } from '$lib/features/challenge/daily/medal-words';
import type { ChallengeResult } from '$lib/features/challenge/standings/result';
import type { FamilyRecord } from '$lib/features/records/record-holders';
import { sentenceFor, t } from '$lib/i18n';
import { boxName } from '$lib/i18n/game-words';
import { cardTotal } from '$lib/rules/card/card';
import { isPerson, seatAt, type Game } from '$lib/rules/game/game';
import { highlightOf } from '$lib/rules/standings/highlights';
import { gapOf } from '$lib/rules/standings/lead';
import { winners } from '$lib/rules/standings/standings';
import type { HighScore } from '$lib/state/high-scores';
import { resultWords } from '../speech/sentences';
import { deservesCheer, highScoreWords } from './high-score-words';

const peopleIn = ({ seats }: Game): number => seats.filter(isPerson).length;

/** How far a seat ended above the best Expert who played a whole card; 0 if there was none. */
function overExpert(game: Game, seat: number): number {
  const experts = game.seats.filter(
    ({ level, left, standIn }) => level === 'expert' && !left && !standIn,
  );
  if (experts.length === 0) return 0;
  const best = Math.max(...experts.map(({ card }) => cardTotal(card)));
  return cardTotal(seatAt(game, seat).card) - best;
}

/** Under a heading about friends, only gold is worth a line. */
function dailyMargin(result: ChallengeResult | null): string {
  if (!result?.medals) return '';
  const { medal, lead } = result.medals;
  if (medal === 'gold') return t.gameOver.beatTheExpert({ points: lead });
  return result.heading ? '' : nextMedalWords(result.medals);
}

/** How it came out against other cards. Friends come first. With none, a daily's medal is a win. */
export function outcomeWords(game: Game, result: ChallengeResult | null): string {
  if (result?.heading) return result.heading;
  const medal = result?.medals?.medal;
  return medal ? t.challenge.daily.wins({ name: seatAt(game, 0).name, medal }) : '';
}

export const headingWords = (game: Game, result: ChallengeResult | null): string =>
  outcomeWords(game, result) || resultWords(game);

/** By how much the game was won. Empty if there was nobody to beat. */
export function marginSentence(game: Game, result: ChallengeResult | null): string {
  const daily = dailyMargin(result);
  if (daily) return daily;
  const [winner] = winners(game);
  const points = winner ? gapOf(game.seats, winner.seat) : null;
  if (!winner || points === null) return '';
  if (points === 0) return t.gameOver.tie();
  const isOnlyPerson =
    peopleIn(game) === 1 &&
    !seatAt(game, winner.seat).level &&
    !seatAt(game, winner.seat).takenOver;
  const lead = isOnlyPerson ? overExpert(game, winner.seat) : 0;
  return lead > 0 ? t.gameOver.beatTheExpert({ points: lead }) : t.gameOver.wonBy({ points });
}

/** Whether somebody at this phone has beaten somebody. A computer's win earns no trophy. */
export function isWon(game: Game, result: ChallengeResult | null): boolean {
  if (result) return !!result.heading && result.won;
  return game.seats.length > 1 && winners(game).some(({ seat }) => isPerson(seatAt(game, seat)));
}

interface Ending {
  readonly gameId: string;
  readonly game: Game;
  readonly highScores: readonly HighScore[];
  /** The seats that have beaten their own best. */
  readonly newBests: readonly number[];
  /** The records that this game took from earlier ones. */
  readonly broken: readonly FamilyRecord[];
  /** Whether it ended a while ago. */
  readonly old: boolean;
}

function bestTotalWords({ gameId, highScores, newBests, old }: Ending, seat: number): string {
  const score = highScores.find((one) => one.gameId === gameId && one.seat === seat);
  if (score && deservesCheer(score, highScores)) return highScoreWords(score, old);
  return newBests.includes(seat) ? t.gameOver.newBest() : '';
}

/** The best game is left out, since its high score is called the record. */
const brokenRecordWords = ({ game, broken }: Ending, seat: number): string[] =>
  broken
    .filter(({ kind, holders }) => kind !== 'game' && holders.some((one) => one.seat === seat))
    .map(({ kind, value }) =>
      t.records.broken({ record: t.records.kinds[kind]({ rules: game.rules.id }), value }),
    );

/** A line for each of a person's records, or else one true, good thing. A computer needs none. */
export function praiseWords(ending: Ending, seat: number): string {
  const { game } = ending;
  if (seatAt(game, seat).takenOver) return t.gameOver.takenOver();
  if (!isPerson(seatAt(game, seat))) return '';
  const lines = [bestTotalWords(ending, seat), ...brokenRecordWords(ending, seat)].filter(Boolean);
  if (lines.length > 0) return lines.join('\n');
  // A person alone with the computers is told so under the heading.
  if (peopleIn(game) > 1 && overExpert(game, seat) > 0) return t.highlights.beatTheExpert();
  const highlight = highlightOf(game, seat);
  if (!highlight) return '';
  return highlight.code === 'bestTurn'
    ? t.highlights.bestTurn({ ...highlight, box: boxName(highlight.box) })
    : sentenceFor(t.highlights, highlight);
}

import { cardTotal, emptyCard, withEntry } from '../../src/lib/rules/card/card';
import { entryOf } from '../../src/lib/rules/card/offers';
import { sum } from '../../src/lib/rules/dice/dice';
import { type Level, type Turn } from '../../src/lib/rules/game/game';
import { fullRounds, type Rules } from '../../src/lib/rules/rulesets';
import { chanceOf } from '../../src/lib/strategy/winning/chances';
import type { Forecaster } from '../../src/lib/strategy/winning/forecaster';
import type { Outlook } from '../../src/lib/strategy/winning/outlook';

// Cards do not affect each other, so a solo game can be paired with many others as if they had met.

export interface ForecastGame {
  readonly total: number;
  /** One for each of `roundsChecked`. */
  readonly outlooks: readonly Outlook[];
}

/** Some forecasts, and how often they came true. */
export interface Check {
  /** The share of its pairing's forecasts that it holds. */
  readonly share: number;
  readonly forecast: number;
  readonly outcome: number;
  /** One standard error of their difference. */
  readonly error: number;
}

/** How many games of the other level each game meets. */
const PARTNERS = 20;
const STAGES = 12;

/** The rounds played: none, and then twelve stages up to the last round. */
const roundsChecked = (rules: Rules): number[] =>
  Array.from({ length: STAGES + 1 }, (_, stage) =>
    Math.round((stage * (fullRounds(rules) - 1)) / STAGES),
  );

export function forecastGame(
  { outlookOf }: Forecaster,
  rules: Rules,
  strength: Level,
  turns: readonly Turn[],
): ForecastGame {
  const checked = roundsChecked(rules);
  const outlooks: Outlook[] = [];
  let card = emptyCard(rules);
  for (const [round, turn] of turns.entries()) {
    if (checked.includes(round)) outlooks.push(outlookOf({ ...card, strength }));
    card = withEntry(card, turn, entryOf(turn));
  }
  return { total: cardTotal(card), outlooks };
}

/** Gathers forecasts. All those of one game share its luck, so the error is taken over games. */
function newTally(games: number): {
  add(own: number, rival: number, forecast: number, won: number): void;
  check(outOf: number): Check;
} {
  const [counts, misses] = [new Float64Array(games), new Float64Array(games)];
  let [count, forecasts, wins] = [0, 0, 0];
  return {
    add(own, rival, forecast, won) {
      [count, forecasts, wins] = [count + 1, forecasts + forecast, wins + won];
      for (const game of [own, rival]) {
        (counts[game] as number)++;
        (misses[game] as number) += won - forecast;
      }
    },
    check(outOf) {
      const gap = (wins - forecasts) / count;
      const squares = sum(
        [...misses].map((miss, at) => (miss - gap * (counts[at] as number)) ** 2),
      );
      const error = Math.sqrt(squares) / count;
      return { share: count / outOf, forecast: forecasts / count, outcome: wins / count, error };
    },
  };
}

/** The first list's chance against the second: at the start, and later by tenths of the forecast. */
export function checkPairing(
  owns: readonly ForecastGame[],
  rivals: readonly ForecastGame[],
): { start: Check; tenths: Check[] } {
  const rivalsFrom = owns === rivals ? 0 : owns.length;
  const tally = (): ReturnType<typeof newTally> => newTally(rivalsFrom + rivals.length);
  const [start, tenths] = [tally(), Array.from({ length: 10 }, tally)];
  const partners = Math.min(PARTNERS, rivals.length - 1);
  owns.forEach((own, at) => {
    // Never the game with the same seed, which began with the same dice.
    for (let step = 1; step <= partners; step++) {
      const other = (at + step) % rivals.length;
      const rival = rivals[other] as ForecastGame;
      const won = (Math.sign(own.total - rival.total) + 1) / 2;
      own.outlooks.forEach((outlook, stage) => {
        const chance = chanceOf(outlook, [rival.outlooks[stage] as Outlook]);
        const group = stage === 0 ? start : tenths[Math.min(9, Math.floor(10 * chance))];
        group?.add(at, rivalsFrom + other, chance, won);
      });
    }
  });
  const pairs = owns.length * partners;
  return {
    start: start.check(pairs),
    tenths: tenths.map(({ check }) => check(pairs * STAGES)).filter(({ share }) => share > 0),
  };
}

const points = (share: number): string => (100 * share).toFixed(1);
const gapOf = ({ forecast, outcome }: Check): number => Math.abs(outcome - forecast);
const checkWords = ({ forecast, outcome, error }: Check): string =>
  `${points(forecast)}% came true in ${points(outcome)}% ± ${points(error)}`;

export const pairingsReport = (
  played: readonly { level: Level; games: readonly ForecastGame[] }[],
): string[] =>
  played.flatMap((own, at) =>
    played.slice(at).flatMap((rival) => {
      const { start, tenths } = checkPairing(own.games, rival.games);
      const widest = tenths.reduce((a, b) => (gapOf(b) > gapOf(a) ? b : a));
      const mean = sum(tenths.map((tenth) => tenth.share * gapOf(tenth)));
      return [
        `${own.level} against ${rival.level}`,
        `  at the start: ${checkWords(start)}`,
        `  later, by tenths: mean gap ${points(mean)}, widest ${points(gapOf(widest))}, ` +
          `where ${checkWords(widest)} (${points(widest.share)}% of forecasts)`,
      ];
    }),
  );

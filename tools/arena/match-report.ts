import { sum } from '../../src/lib/rules/dice/dice';
import type { Forecast, MatchResult } from './match';
import { meanAndError } from './tournament';

interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** The forecasts that fell in one tenth, and how often they came true. */
export interface Tenth {
  readonly count: number;
  readonly forecast: number;
  readonly plain: Estimate;
  /** Less the luck that came after each forecast. */
  readonly adjusted: Estimate;
}

/** One game's forecasts share its result, so the error is taken over games. */
function meanOverGames(games: readonly (readonly number[])[]): Estimate {
  const count = sum(games.map(({ length }) => length));
  const mean = sum(games.map(sum)) / count;
  const squares = sum(games.map((samples) => (sum(samples) - mean * samples.length) ** 2));
  return { mean, error: Math.sqrt(squares) / count };
}

export function tenthsOf(results: readonly MatchResult[]): Tenth[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const isIn = ({ chance }: Forecast): boolean => Math.min(9, Math.floor(10 * chance)) === tenth;
    const measure = (value: (forecast: Forecast, result: MatchResult) => number): Estimate =>
      meanOverGames(
        results.map((result) =>
          result.forecasts.filter(isIn).map((forecast) => value(forecast, result)),
        ),
      );
    return {
      count: sum(results.map(({ forecasts }) => forecasts.filter(isIn).length)),
      forecast: measure(({ chance }) => chance).mean,
      plain: measure((_, { won }) => won),
      adjusted: measure(({ luckSoFar }, { won, luck }) => won - (luck - luckSoFar)),
    };
  }).filter(({ count }) => count > 0);
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const withError = ({ mean, error }: Estimate): string =>
  `${percent(mean)} ± ${(100 * error).toFixed(2)}`;

export const matchReport = (results: readonly MatchResult[]): string[] => [
  `wins, plain: ${withError(meanAndError(results.map(({ won }) => won)))}`,
  `wins, luck-adjusted: ${withError(meanAndError(results.map(({ won, luck }) => won - luck)))}`,
  ...tenthsOf(results).map(
    ({ count, forecast, plain, adjusted }) =>
      `${count} forecasts of ${percent(forecast)} came true: ` +
      `plain ${withError(plain)}, luck-adjusted ${withError(adjusted)}`,
  ),
];

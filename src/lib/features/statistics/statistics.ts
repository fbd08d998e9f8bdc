import type { Opponent } from '$lib/features/challenge/rivals/opponents';
import { cellIndex } from '$lib/rules/card/card';
import { sum } from '$lib/rules/dice/dice';
import type { DiceKind, Level } from '$lib/rules/game/game';
import { rulesFor, type RulesChoice } from '$lib/rules/house';
import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn, type PersonKey } from '$lib/rules/players/people';
import { fullRounds, type Rules } from '$lib/rules/rulesets';
import { scoreKey } from '$lib/state/high-scores';
import { finalTotal, type SeatSummary, type Summary } from '$lib/state/games';

// Everything here takes finished games, newest first, and reads only their summaries.

export interface Person {
  readonly key: string;
  /** As it was last spelt. */
  readonly name: string;
  readonly games: number;
}

/** One person's part in one game. */
export interface PlayerResult {
  readonly game: Summary;
  readonly seat: number;
  readonly own: SeatSummary;
}

export interface Filter extends RulesChoice {
  /** A person's key. */
  readonly person: string;
  readonly dice: DiceKind | 'both';
}

export interface HeadToHead {
  readonly name: string;
  readonly level: Level | null;
  won: number;
  tied: number;
  lost: number;
}

/** Means over full cards. */
export interface CardAverages {
  readonly total: number;
  /** For each cell, not multiplied, in the order of a card. */
  readonly points: readonly number[];
  /** The share of columns that won the upper bonus. */
  readonly bonusRate: number;
  /** The share of boxes for five of a kind that were made. */
  readonly fiveOfAKindRate: number;
  readonly extraBonuses: number;
}

export interface Statistics {
  readonly games: number;
  /** The games that had an opponent. */
  readonly contests: number;
  /** A shared win is a win. */
  readonly wins: number;
  readonly fullCards: number;
  /** The full cards that hold house points, and so count for no figure below. */
  readonly houseCards: number;
  /** The full cards that were practice on known dice. */
  readonly practiceCards: number;
  /** Null, like `averages`, until a card has been filled with unseen dice. */
  readonly best: number | null;
  readonly averages: CardAverages | null;
  readonly headToHead: readonly HeadToHead[];
  /** Full cards, played with unseen dice. Oldest first. */
  readonly trend: readonly PlayerResult[];
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Every person's part in every game. What two parted copies of a game share counts once. */
function allResults(games: readonly Summary[]): (PlayerResult & { readonly person: string })[] {
  const keyOf = personKeyIn(games);
  const results = games.flatMap((game) =>
    game.seats.flatMap((own, seat) =>
      own.level || own.takenOver ? [] : [{ game, seat, own, person: keyOf(own.name) }],
    ),
  );
  return firstOfEach(
    results,
    ({ game, seat, own, person }) => `${scoreKey(game.id, seat, own.total)} ${person}`,
  );
}

/** Those who have played most come first. Computers appear only as opponents. */
export function peopleIn(games: readonly Summary[]): Person[] {
  const people = new Map<string, Person>();
  for (const { own, person: key } of allResults(games)) {
    const known = people.get(key);
    people.set(key, { key, name: known?.name ?? own.name, games: (known?.games ?? 0) + 1 });
  }
  return [...people.values()].sort((a, b) => b.games - a.games);
}

export const resultsOf = (games: readonly Summary[], person: string): PlayerResult[] =>
  allResults(games).filter((result) => result.person === person);

/** Who else played a game's dice, on other phones. */
export type OpponentsIn = (game: Summary) => readonly Opponent[];

/** Only games that both players stayed in. The most frequent opponent comes first. */
function headToHead(
  results: readonly PlayerResult[],
  keyOf: PersonKey,
  elsewhere: OpponentsIn,
): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const { game, own } of results) {
    if (own.left) continue;
    const opponents = [
      ...game.seats
        .filter((other) => other !== own && !other.left && !other.takenOver)
        .map((other) => ({ ...other, total: finalTotal(other), id: null })),
      ...elsewhere(game).map((other) => ({ ...other, level: null })),
    ];
    for (const { name, level, total, id } of opponents) {
      const key = id ?? `${level} ${keyOf(name)}`;
      const record = records.get(key) ?? { name, level, won: 0, tied: 0, lost: 0 };
      const margin = finalTotal(own) - total;
      record[margin > 0 ? 'won' : margin < 0 ? 'lost' : 'tied']++;
      records.set(key, record);
    }
  }
  const met = ({ won, tied, lost }: HeadToHead): number => won + tied + lost;
  return [...records.values()].sort((a, b) => met(b) - met(a));
}

function averagesOf(cards: readonly SeatSummary[], rules: Rules): CardAverages {
  const { columns, fiveOfAKindBox } = rules;
  const over = (figure: (card: SeatSummary) => number): number => mean(cards.map(figure));
  const points = Array.from({ length: fullRounds(rules) }, (_, cell) =>
    over((card) => card.points[cell] ?? 0),
  );
  const fiveOfAKindCells = columns.map((column) =>
    cellIndex(rules, { box: fiveOfAKindBox, column }),
  );
  return {
    total: over(({ total }) => total),
    points,
    bonusRate: over(({ upperBonuses }) => upperBonuses) / columns.length,
    fiveOfAKindRate:
      over((card) => fiveOfAKindCells.filter((cell) => card.points[cell]).length) / columns.length,
    extraBonuses: over(({ extras }) => extras),
  };
}

export function statisticsOf(
  games: readonly Summary[],
  filter: Filter,
  elsewhere: OpponentsIn = () => [],
): Statistics {
  const results = resultsOf(games, filter.person).filter(
    ({ game }) => rulesFor(game) === rulesFor(filter) && [game.dice, 'both'].includes(filter.dice),
  );
  const contests = results.filter(({ game }) => game.seats.length > 1);
  const full = results.filter(({ own }) => !own.points.includes(null));
  const plain = full.filter(({ own }) => !own.housePoints);
  const unseen = plain.filter(({ game }) => !game.challenge?.practice);
  const cards = unseen.map(({ own }) => own);
  const any = cards.length > 0;
  return {
    games: results.length,
    contests: contests.length,
    wins: contests.filter(({ own }) => own.place === 1).length,
    fullCards: full.length,
    houseCards: full.length - plain.length,
    practiceCards: plain.length - unseen.length,
    best: any ? cards.reduce((best, { total }) => Math.max(best, total), 0) : null,
    averages: any ? averagesOf(cards, rulesFor(filter)) : null,
    headToHead: headToHead(results, personKeyIn(games), elsewhere),
    trend: [...unseen].reverse(),
  };
}

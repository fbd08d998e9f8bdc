import { languageInUse, t } from '.';
import { leftToRight } from './direction';

// The only place that asks Intl how to write something. It is always in the app's language, and
// never the phone's, so that one screen cannot differ from the next.

const made = new Map<string, unknown>();

/** A formatter is slow to make, so each is made once, when it is first needed. */
function formatter<Options, Formatter>(
  Kind: new (locale: string, options: Options) => Formatter,
  options: NoInfer<Options>,
): Formatter {
  const { locale } = languageInUse();
  const key = locale + Kind.name + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key) as Formatter;
}

const numberIn = (options: Intl.NumberFormatOptions, value: number): string =>
  formatter(Intl.NumberFormat, options).format(value).replace('-', '−');

const pointsStyle = (decimals: number): Intl.NumberFormatOptions => ({
  useGrouping: false,
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

/** Every language here writes these as plain digits, which spares a launch the start of Intl. */
const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** Points, rounds and faces: "1757", as on a score pad. */
export const formatNumber = (value: number, decimals = 0): string =>
  isCount(value) && !decimals ? String(value) : numberIn(pointsStyle(decimals), value);

/** "+4", "−2.5" or "0". */
export const formatSigned = (value: number, decimals = 0): string =>
  leftToRight(numberIn({ ...pointsStyle(decimals), signDisplay: 'exceptZero' }, value));

/** How many there are of something: "2,000". */
export const formatCount = (value: number): string =>
  isCount(value) && value < 1000 ? String(value) : numberIn({}, value);

/** `share` runs from 0 to 1. */
export const formatPercent = (share: number): string =>
  leftToRight(numberIn({ style: 'percent' }, share));

const LISTS = { and: 'conjunction', or: 'disjunction' } as const;

/** "Ann, Ben and Cleo", "2 or 3", or "3, 3, 5". */
export function formatList(
  items: readonly (string | number)[],
  joiner: keyof typeof LISTS | 'commas' = 'and',
): string {
  const texts = items.map((item) => (typeof item === 'number' ? formatNumber(item) : item));
  // Intl has no style that leaves out "and" in every language.
  if (joiner === 'commas') return texts.join(t.app.comma());
  return formatter(Intl.ListFormat, { type: LISTS[joiner] }).format(texts);
}

type Part = string | false | null | undefined;

/** "Triple · real dice · 25 Dec", leaving out whatever does not apply. */
export const formatFacts = (facts: readonly Part[]): string => facts.filter(Boolean).join(' · ');

/** Chinese stops are as wide as a character, and take no space after them. */
const SPACE_AFTER_WIDE_STOP = /([。！？][”）]?) /g;

/** Whole sentences as one text, leaving out whatever does not apply. */
export const joinSentences = (...sentences: readonly Part[]): string =>
  sentences.filter(Boolean).join(' ').replace(SPACE_AFTER_WIDE_STOP, '$1');

const DATES = {
  short: { day: 'numeric', month: 'short' },
  withYear: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  initial: { weekday: 'narrow' },
} as const;

export type DateStyle = keyof typeof DATES;

/** "25 Dec", with the year unless it is this one; or "25 Dec 2026", "Friday 25 December", "F". */
export function formatDate(time: number | Date, style: DateStyle = 'short'): string {
  const otherYear = new Date(time).getFullYear() !== new Date().getFullYear();
  const parts = DATES[style === 'short' && otherYear ? 'withYear' : style];
  return formatter(Intl.DateTimeFormat, parts).format(time);
}

/** The day on which a week begins: 1 for Monday to 7 for Sunday. Monday where a browser cannot say. */
export function firstWeekday(): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = formatter(Intl.Locale, {});
  return locale.getWeekInfo?.().firstDay ?? 1;
}

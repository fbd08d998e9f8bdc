/** So many letters fit anywhere. */
const ALWAYS_SHOWN = 3;

/** In these scripts a letter is one code point, and a segmenter is slow to start. */
const PLAIN = /^[ -\u024f]*$/;

const ARABIC = /^\p{Script=Arabic}/u;
/** These never join the letter after them. */
const JOINS_NOTHING_AFTER = /^[ءآأؤإاةدذرزوژ]/u;
const JOINER = '\u200d';

const lettersOf = (text: string): string[] =>
  !PLAIN.test(text) && typeof Intl.Segmenter === 'function'
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];

/** Keeps two Arabic letters joined, though they are drawn in different pieces. */
const joint = (before = '', after = ''): string =>
  ARABIC.test(before) && ARABIC.test(after) && !JOINS_NOTHING_AFTER.test(before) ? JOINER : '';

/** Where the letter at `at` and what belongs to it begin and end: its space, or a word's last letter. */
function spanOf(letters: readonly string[], at: number): [number, number] {
  const start = letters[at - 1] === ' ' ? at - 1 : at;
  const takesNext =
    letters[at] === ' ' || (letters[at + 1] !== ' ' && (letters[at + 2] ?? ' ') === ' ');
  return [start, at + (takesNext ? 2 : 1)];
}

/**
 * A name, cut so that it can be squeezed and still be told from the others. Every second piece
 * holds a letter in which it parts from another, and must stay in view. The rest can shrink.
 */
export function namePieces(name: string, among: readonly string[]): string[] {
  const letters = lettersOf(name);
  const spans = among
    .map(lettersOf)
    .map((other) => letters.findIndex((letter, at) => letter !== other[at]))
    .filter((at) => at >= ALWAYS_SHOWN)
    .map((at) => spanOf(letters, at));
  const tells = (at: number): boolean => spans.some(([start, end]) => at >= start && at < end);

  const starts = [...letters.keys()].filter((at) => at === 0 || tells(at) !== tells(at - 1));
  const jointAt = (at: number): string => joint(letters[at - 1], letters[at]);
  return starts.map((start, piece) => {
    const end = starts[piece + 1] ?? letters.length;
    return jointAt(start) + letters.slice(start, end).join('') + jointAt(end);
  });
}

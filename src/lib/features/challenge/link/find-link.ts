import { notOk, type Result } from '$lib/rules/result';
import { readCode, type Link, type LinkRefusal } from './link';

type Reading = Result<Link, LinkRefusal>;

/** A long message with several long links in it is far shorter. */
const MOST_CHARACTERS = 50_000;

/** What mail and chat programs put where they break a line: spaces, quote marks and unseen marks. */
const GAP = /(?:=?\s|[>|\p{Cf}]|%20|%0[AD]|%3E)+/iu;

/** A code of any version after the screen's name, or one of ours after anything. */
const AFTER_NAME = /challenge(?:\.html|\/)?(?:\?[^#]{0,500})?#(?=\d{1,9}\.)/g;
const BARE = /\d{1,9}(?=\.[a-z][a-z\d-]{0,40}\.[\da-f]{32})/g;

/** A closing full stop, or the "..." of a shortened link and any words that ran on after it. */
const FROM_THE_DOTS = /\.$|\.\..*/;

/** Where each code begins, in a text that had gaps at `breaks`. */
function startsIn(text: string, breaks: readonly number[]): number[] {
  const named = [...text.matchAll(AFTER_NAME)].map(({ index, 0: name }) => index + name.length);
  // Digits before a gap belong to whatever came before the code.
  const bare = [...text.matchAll(BARE)].map(({ index, 0: digits }) =>
    Math.max(index, ...breaks.filter((at) => at > index && at < index + digits.length)),
  );
  return [...new Set([...named, ...bare])].sort((a, b) => a - b);
}

/** A code may end at any gap. Its check says at which. */
function readWrapped(run: string, ends: readonly number[]): Reading {
  for (const end of ends) {
    const link = readCode(run.slice(0, end));
    if (link.ok || !['cut', 'damaged', 'oversized'].includes(link.error.code)) return link;
    if (link.error.code === 'oversized') break;
  }
  return readCode(run.slice(0, ends[0]));
}

/** Every link in a pasted message or a QR code, whatever site it names, or else why there is none. */
export function findLinks(message: string): Reading[] {
  if (message.length > MOST_CHARACTERS) return [notOk({ code: 'oversized' })];
  const pieces = message.replaceAll('%23', '#').split(GAP);
  const text = pieces.join('');
  let length = 0;
  const breaks = pieces.map((piece) => (length += piece.length));
  const starts = startsIn(text, breaks);
  const found = starts.map((start, at) => {
    const run = /^[\w.-]*/.exec(text.slice(start, starts[at + 1]))?.[0] ?? '';
    const ends = breaks.map((end) => end - start).filter((end) => end > 0 && end < run.length);
    return { run, link: readWrapped(run, [...ends, run.length]) };
  });
  // A chat's preview repeats the start of a link and stops, which is no loss.
  const isPreview = (run: string): boolean =>
    found.some((one) => one.link.ok && one.run.startsWith(run.replace(FROM_THE_DOTS, '')));
  const links = found.filter(({ run, link }) => link.ok || !isPreview(run));
  return links.length > 0 ? links.map(({ link }) => link) : [notOk({ code: 'absent' })];
}

/** What follows the # of an address, into which a wrapped link may have been pasted. */
export const linkInAddress = (code: string): Reading =>
  findLinks(code).find(({ ok }) => ok) ?? readCode(code);

import { notOk, ok, type Result } from '../../rules/result';
import { parseByLine } from './by-line';
import { APP_MARK } from './file';
import { MOST_DEPTH, outlineOf } from './outline';
import type { BackupRefusal } from './refusals';

/** A larger file is read only if it is laid out as the app wrote it. */
const MOST_MEGABYTES = 200;

const FIRST_LINE = new RegExp(`^{"app":"${APP_MARK}",.*\\r?\\n`);

const MARK = new RegExp(`"app"\\s*:\\s*"${APP_MARK}"`);

/** A backup is written in ASCII, so these are the work of an editor or a mail program. */
const straightened = (text: string): string =>
  text
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replaceAll('\u00a0', ' ');

/** Unlike `Blob.text`, a FileReader follows a UTF-16 byte-order mark. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, 'utf-8');
  });

/** How the app's mark reads when UTF-16 is taken for UTF-8. */
const WIDE_MARK = [...APP_MARK].join('\0');

interface Parsed {
  readonly value: Record<string, unknown>;
  readonly json: string;
}

/** The first object in a text. What surrounds it, such as a greeting or a signature, is ignored. */
function parse(whole: string): Result<Parsed, BackupRefusal> {
  const text = whole.slice(Math.max(0, whole.indexOf('{')));
  if (!text.includes(`"${APP_MARK}"`)) {
    // A cut may have taken the mark, if an editor had moved it to the end.
    const cutShort = /"(setAside|madeAt|checksums)"/.test(text) && !text.endsWith('}');
    return notOk({ code: cutShort ? 'cutShort' : 'foreign' });
  }
  const { end, depth } = outlineOf(text);
  if (depth > MOST_DEPTH) return notOk({ code: 'tooDeep' });
  const json = text.slice(0, end);
  try {
    const value = JSON.parse(json) as Record<string, unknown>;
    return MARK.test(text.slice(end)) ? notOk({ code: 'twoBackups' }) : ok({ value, json });
  } catch {
    return notOk({ code: 'cutShort' });
  }
}

/** Read in the wrong encoding, a curly quote is U+FFFD. */
const CURLY_KEY = /[“„«\ufffd](app|games|log)[”“»\ufffd]\s*:/;

function parseMending(text: string): Result<Parsed, BackupRefusal> {
  const parsed = parse(text);
  if (parsed.ok) return parsed;
  const mended = parse(straightened(text));
  if (mended.ok) return mended;
  return CURLY_KEY.test(text) && text.includes(APP_MARK) ? notOk({ code: 'curlyQuotes' }) : parsed;
}

/** The JSON in a file, however an editor has saved it. It rejects if the file cannot be read. */
export async function parseFile(
  file: Blob,
): Promise<Result<Record<string, unknown>, BackupRefusal>> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const asWritten = FIRST_LINE.test(await file.slice(0, 100).text());
    return asWritten ? parseByLine(file) : notOk({ code: 'tooLarge', megabytes: MOST_MEGABYTES });
  }
  const text = (await textOf(file)).trim();
  if (!text) return notOk({ code: 'empty' });
  if (text.includes(WIDE_MARK)) return notOk({ code: 'unmarkedUtf16' });
  const parsed = parseMending(text);
  if (!parsed.ok) return parsed;
  return parsed.value.json.includes('\ufffd') ? notOk({ code: 'garbled' }) : ok(parsed.value.value);
}

/** What a catalogue says of itself, under "@language". */
export interface Language {
  /** Its file's name, such as `de` or `zh-Hans`. */
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
  /** How Intl is to write numbers, dates and lists. */
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  /** Other tags whose readers read it too. */
  readonly alsoFor: readonly string[];
}

export const FALLBACK_LANGUAGE = 'en';

const spoken = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

/** Regions share a catalogue, but one that names its script serves no other: zh-TW is not zh-Hans. */
const serves = (offered: string, wanted: string): boolean =>
  spoken(offered) === spoken(wanted) &&
  (!offered.includes('-') || scriptOf(offered) === scriptOf(wanted));

/** The tag of the first wanted language that has a catalogue. */
export function chooseLanguage(wanted: readonly string[], offered: readonly Language[]): string {
  for (const [at, one] of wanted.entries()) {
    // Browsers add "zh" after "zh-TW". It means the script that has just been passed over.
    const repeats = wanted.slice(0, at).some((earlier) => spoken(earlier) === one.toLowerCase());
    if (repeats) continue;
    const found =
      offered.find(({ tag }) => tag === one) ??
      offered.find(({ tag, alsoFor }) => [tag, ...alsoFor].some((own) => serves(own, one)));
    if (found) return found.tag;
  }
  return FALLBACK_LANGUAGE;
}

/** Far more than a backup needs, and far less than overflows a stack. */
export const MOST_DEPTH = 50;

/** The extent of the JSON object that a text starts with. */
export interface Outline {
  /** Where it ends: the text's length if it is never closed. */
  readonly end: number;
  readonly depth: number;
}

/** Follows only brackets and strings, so it proves nothing about the rest of the syntax. */
export function outlineOf(text: string): Outline {
  let open = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '{' || character === '[') depth = Math.max(depth, ++open);
    else if ((character === '}' || character === ']') && --open === 0)
      return { end: at + 1, depth };
  }
  return { end: text.length, depth };
}

/** A stretch of a message that is bold, a link or neither. */
export interface Run {
  readonly text: string;
  readonly tag: 'b' | 'a' | undefined;
}

/** A message with tags is a list of runs. A string is only ever text, whatever is in it. */
export type MarkedText = string | readonly Run[];

/** Text, the tag of the text that follows, or the pieces of a plural's form. */
export type Piece = string | Pick<Run, 'tag'> | readonly Piece[];

/** Joins the pieces of a compiled message. Tags do not nest. */
export function runsOf(pieces: readonly Piece[]): readonly Run[] {
  const runs: Run[] = [];
  let run: Run = { text: '', tag: undefined };
  function add(piece: Piece): void {
    if (typeof piece === 'string') run = { ...run, text: run.text + piece };
    else if ('tag' in piece) {
      runs.push(run);
      run = { text: '', tag: piece.tag };
    } else piece.forEach(add);
  }
  add(pieces);
  return [...runs, run].filter(({ text }) => text);
}

export const plainText = (marked: MarkedText): string =>
  typeof marked === 'string' ? marked : marked.map(({ text }) => text).join('');

/** Speech waits until the screen is painted and the focus has moved, which would cut it short. */
export const SPEECH_MS = 150;

/** What a screen reader is told. */
export class Speech {
  /** The last few things said. Each is an object, so that the same words are said again. */
  said: readonly { readonly text: string }[] = $state.raw([]);

  /** Words given as a function are worked out after the paint, so that they never delay a move. */
  say(words: string | (() => string)): void {
    if (!words) return;
    setTimeout(() => {
      const text = typeof words === 'string' ? words : words();
      if (text) this.said = [...this.said.slice(-2), { text }];
    }, SPEECH_MS);
  }
}

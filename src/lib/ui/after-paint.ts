let painted: Promise<void> | undefined;

/** Once the next frame is painted. All who wait for it go on together, and so cost one update. */
export const afterPaint = (): Promise<void> =>
  (painted ??= new Promise((resolve) => {
    requestAnimationFrame(() => {
      painted = undefined;
      setTimeout(resolve);
    });
  }));

import type { Locator, Page } from '@playwright/test';

/** Each of the card's labels that is blank, cut, over its picture, or broken with no hyphen. */
export const spoiltLabels = (labels: Locator) =>
  labels.evaluateAll((all) =>
    all.flatMap((label) => {
      const name = label.querySelector('.name')!;
      const picture = label.querySelector('svg')?.getBoundingClientRect();
      const [room, text] = [label.getBoundingClientRect(), name.getBoundingClientRect()];
      if (!name.textContent.trim() || !(text.width || picture?.width)) return 'a label is blank';
      // A die speaks for itself.
      if (!text.width) return [];

      const letters: { letter: string; box: DOMRect }[] = [];
      const nodes = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
      for (let node; (node = nodes.nextNode());) {
        for (const [at, letter] of node.textContent!.split('').entries()) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          letters.push({ letter, box: [...range.getClientRects()].at(-1) ?? text });
        }
      }
      const spelt = (at: number) => /(?!\p{sc=Han})\p{L}/u.test(letters[at]?.letter ?? '');
      const shared = (a: DOMRect, b: DOMRect) =>
        Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );

      const problems = {
        'is cut':
          text.top < room.top - 1 ||
          text.bottom > room.bottom + 1 ||
          letters.some(({ box }) => box.left < room.left - 1 || box.right > room.right + 1),
        'lies over its picture': picture && shared(text, picture) > 1,
        'is broken in mid-word': letters.some(
          ({ box }, at) =>
            spelt(at) && spelt(at - 1) && box.top - letters[at - 1].box.top > box.height / 3,
        ),
      };
      return Object.entries(problems).flatMap(([problem, found]) =>
        found ? `${name.textContent} ${problem}` : [],
      );
    }),
  );

/** Each text that runs off the screen or out of its button, or is broken with no hyphen. */
export const overruns = (page: Page) =>
  page.evaluate((width) => {
    const found = document.documentElement.scrollWidth > width ? ['the page is too wide'] : [];
    const top = document.querySelector('dialog[open]') ?? document.body;
    const nodes = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const boxOf = (node: Node, start: number, end: number) => {
      range.setStart(node, start);
      range.setEnd(node, end);
      return [...range.getClientRects()].at(-1);
    };
    for (let node; (node = nodes.nextNode());) {
      const [parent, words] = [node.parentElement!, node.textContent!];
      // The players' tabs can be swiped.
      const away = parent.closest('.unseen, [role=tablist]');
      if (!words.trim() || away || !parent.checkVisibility()) continue;

      range.selectNode(node);
      const text = range.getBoundingClientRect();
      const room = parent.closest('.clipped, button, a.button, label')?.getBoundingClientRect();
      const [left, right] = [Math.max(room?.left ?? 0, 0), Math.min(room?.right ?? width, width)];
      if (text.width && (text.left < left - 1 || text.right > right + 1)) {
        found.push(`${words} is cut`);
      }

      if (range.getClientRects().length < 2) continue;
      for (const { 0: word, index } of words.matchAll(/((?!\p{sc=Han})\p{L}){2,}/gu)) {
        const end = index + word.length;
        const [first, last] = [boxOf(node, index, index + 1), boxOf(node, end - 1, end)];
        if (first && last && last.top - first.top > last.height / 3) {
          found.push(`${word} is broken in mid-word`);
        }
      }
    }
    return found;
  }, page.viewportSize()!.width);

/** The cards choose their layout in the frame after a change of size. */
export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

export async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.waitForFunction((height) => innerHeight === height, size.height);
  await nextFrame(page);
}

export async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

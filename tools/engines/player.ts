import { poll, type Engine, type Point } from './engine';

/** What a player can do and see, in any engine. Each waits until it is possible. */
export interface Player {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Clicks the first enabled link, button or field whose name matches. */
  press(name: RegExp): Promise<void>;
  type(field: RegExp, text: string): Promise<void>;
  valueOf(field: RegExp): Promise<string>;
  see(text: RegExp): Promise<void>;
  /** The names that match, of controls, cells and headings. A held die's ends in ", held". */
  names(pattern: RegExp): Promise<string[]>;
  seeNone(pattern: RegExp): Promise<void>;
  /** Presses a button, and gives the text of the file that the page then hands to the browser. */
  download(button: RegExp): Promise<string>;
  chooseFile(path: string): Promise<void>;
}

const CONTROLS = 'a, button, input';
const NAMED = `${CONTROLS}, td, h1, h2`;

/** Script that defines `nameOf`, and lists in `found` the elements whose names match. */
const find = (selector: string, name: RegExp): string => `
  const nameOf = (element) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).innerText).trim().replace(/\\s+/g, ' ') +
    (element.ariaPressed === 'true' ? ', held' : '');
  const found = [...document.querySelectorAll('${selector}')].filter(
    (element) => !element.closest('[inert]') && ${name}.test(nameOf(element)));`;

/** Script for a point at which a click reaches the control, and not a dialog over it. */
const pointOn = (name: RegExp): string => `
  ${find(CONTROLS, name)}
  for (const control of found.filter((one) => !one.matches(':disabled, [aria-disabled=true]'))) {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const now = control.getBoundingClientRect();
    const still = now.left === left && now.top === top;
    if (still && control.contains(document.elementFromPoint(x, y))) return { x, y };
  }`;

// WebKitGTK would ask where to save, in a window that WebDriver cannot reach.
const CATCH_DOWNLOAD = `
  const { createObjectURL } = URL;
  const files = new Map();
  URL.createObjectURL = (file) => {
    const url = createObjectURL(file);
    files.set(url, file);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.downloaded = files.get(this.href);
  };`;

export function playerIn(engine: Engine): Player {
  const waitFor = <Value>(what: string, script: string): Promise<Value> =>
    poll(what, () => engine.run(script));

  /** A driver can answer while the old page is still up, and a check would then pass on it. */
  async function leavePage(leave: () => Promise<unknown>): Promise<void> {
    await engine.run('window.oldPage = true');
    await leave();
    await waitFor('a new page', 'return !window.oldPage');
  }

  async function press(name: RegExp): Promise<void> {
    await engine.click(await waitFor<Point>(`a control named ${name}`, pointOn(name)));
  }

  return {
    press,
    open: (url) => leavePage(() => engine.navigate(url)),
    reload: () => leavePage(engine.reload),
    async type(field, text) {
      await press(field);
      await engine.type(text);
    },
    valueOf: (field) =>
      waitFor(`a field named ${field}`, `${find('input', field)} return found[0]?.value`),
    see: (text) => waitFor(`the text ${text}`, `return ${text}.test(document.body.innerText)`),
    names: (pattern) =>
      waitFor(
        `the name ${pattern}`,
        `${find(NAMED, pattern)} return found[0] && found.map(nameOf)`,
      ),
    seeNone: (pattern) => waitFor(`${pattern} to go`, `${find(NAMED, pattern)} return !found[0]`),
    async download(button) {
      await engine.run(CATCH_DOWNLOAD);
      await press(button);
      return waitFor('a download', 'return window.downloaded?.text()');
    },
    chooseFile: (path) => engine.chooseFile('input[type=file]', path),
  };
}

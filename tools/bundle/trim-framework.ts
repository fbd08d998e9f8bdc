import { normalizePath, type Plugin } from 'vite';
import { UNUSED_FEATURES } from './unused-features.ts';

const SOURCE = normalizePath(`${import.meta.dirname}/../../src`);
const LIST = 'tools/bundle/unused-features.ts';
const CUTS = UNUSED_FEATURES.flatMap(({ cuts }) => cuts);

/** A module as it is to be bundled. Throws if it needs a cut feature, or a cut no longer fits. */
export function trimmed(path: string, text: string): string {
  if (path.startsWith(`${SOURCE}/`)) {
    const file = `${path.slice(SOURCE.length)}\n${text}`;
    const needed = UNUSED_FEATURES.find(({ neededBy }) => neededBy?.test(file));
    if (needed) throw new Error(`The build leaves out ${needed.name}. Take them off ${LIST}.`);
  }
  return CUTS.filter(([file]) => path.endsWith(`/${file}`)).reduce(
    (before, [file, pattern, replacement]) => {
      const after = before.replaceAll(pattern, () => replacement);
      if (after === before) throw new Error(`${file} no longer has ${pattern}. Update ${LIST}.`);
      return after;
    },
    text,
  );
}

/** Takes the framework's unused features out of the production build. */
export function trimFramework(): Plugin {
  return {
    name: 'trim-framework',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    transform: {
      order: 'pre',
      handler(text, path) {
        const code = trimmed(path, text);
        return code === text ? null : { code, map: null };
      },
    },
  };
}

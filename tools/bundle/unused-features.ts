/** In the file whose path ends so, every match of the pattern is replaced. */
export type Cut = readonly [file: string, pattern: string | RegExp, replacement: string];

export interface UnusedFeature {
  readonly name: string;
  /** Matches the path of a source file that would need it, then a newline, then its text. */
  readonly neededBy?: RegExp;
  readonly cuts: readonly Cut[];
}

const ROUTER = 'kit/src/runtime/client/client.js';
const ROUTES = 'kit/src/runtime/client/parse.js';
const HYDRATION = 'svelte/src/internal/client/dom/hydration.js';
const FLAGS = 'svelte/src/internal/flags/index.js';

/**
 * What SvelteKit and Svelte switch on only at run time, so that the bundler cannot tell that
 * Thrice never does. Deleting an entry is always safe: it only costs bytes.
 */
export const UNUSED_FEATURES: readonly UnusedFeature[] = [
  {
    // Destructuring a namespace keeps all of it.
    name: 'the exports of Svelte that nothing imports',
    cuts: [[ROUTER, '{ onMount, tick } = svelte', 'onMount = svelte.onMount, tick = svelte.tick']],
  },
  {
    name: 'pages drawn at build time',
    neededBy: /\bssr = true/,
    cuts: [
      [ROUTER, 'if (hydrate) {', 'if (false) {'],
      ['svelte/src/legacy/legacy-client.js', '= options.hydrate', '= false'],
      [HYDRATION, /let (?=hydrating(_data)? = false)/g, 'const '],
      [HYDRATION, /hydrating(_data)? = value;/g, ''],
    ],
  },
  {
    // Code that needs one imports the function that enables it, and so fails to build.
    name: 'the legacy, async and tracing modes of Svelte',
    cuts: [
      [FLAGS, 'export let', 'export const'],
      [FLAGS, /export function [^}]*}/g, ''],
    ],
  },
  {
    name: 'load functions and hooks',
    neededBy:
      /^\/hooks\.|^.*\/\+[\w.]+\.ts\n[^]*\bexport .*\bload\b|\binvalidateAll\b|invalidate.*\$app/,
    cuts: [
      [ROUTER, 'await get_rerouted_url(url)', 'url'],
      [ROUTER, /(?<!function )\b(has_changed|diff_search_params)\([^)]*\)/g, 'false'],
      [ROUTER, /if \(options\.invalidate(All)?\)/g, 'if (false)'],
      [
        ROUTER,
        /if \((navigation_result\.type === 'redirect'|\w+ instanceof Redirect)\)/g,
        'if (false)',
      ],
      [ROUTER, 'if (__SVELTEKIT_PAYLOAD__.data)', 'if (false)'],
      ['kit/src/runtime/client/fetcher.js', 'else if (BROWSER)', 'else if (false)'],
    ],
  },
  {
    // Every screen is already on the phone.
    name: 'preloading links',
    neededBy: /data-sveltekit-preload|\bpreload(Code|Data)\b/,
    cuts: [
      [ROUTER, 'setup_preload();', ''],
      [
        ROUTER,
        /if \((load_cache\?\.id === id|preload && preload_tokens\.has\(preload\))\)/g,
        'if (false)',
      ],
      [ROUTER, 'if (load_cache?.fork && !load_cache_fork)', 'if (false)'],
    ],
  },
  {
    name: 'the options of links',
    neededBy: /data-sveltekit-/,
    cuts: [[ROUTER, /get_router_options\((a|event_form)\)/g, '{}']],
  },
  {
    // The content security policy forbids them.
    name: 'forms that navigate',
    neededBy: /<form\b[^>]*\saction=/,
    cuts: [
      [
        ROUTER,
        "container.addEventListener('submit'",
        "false && container.addEventListener('submit'",
      ],
    ],
  },
  {
    name: 'the router’s support for Svelte 4',
    cuts: [['kit/src/runtime/client/state.svelte.js', /(?<=const is_legacy =)[^;]*/g, ' false']],
  },
  {
    name: 'routes with parameters, groups or a hash',
    neededBy: /^\/routes\/.*[[(]/,
    cuts: [
      [ROUTES, '{ pattern, params } = parse_route_id(id)', 'pattern = RegExp(`^${id}/?$`)'],
      [ROUTES, 'exec(match, params, matchers)', '{}'],
      [
        'kit/src/runtime/app/paths/client.js',
        /resolve_route\(args\[0\],.*args\[1\]\)\)/g,
        'args[0]',
      ],
      [ROUTER, /\bapp\.hash\b/g, 'false'],
    ],
  },
  {
    name: 'animate: directives',
    neededBy: /^.*\.svelte\n[^]*\sanimate:\w/,
    cuts: [
      [
        'svelte/src/internal/client/dom/blocks/each.js',
        '(flags & EACH_IS_ANIMATED) !== 0',
        'false',
      ],
    ],
  },
  {
    // The content security policy forbids them.
    name: 'style attributes',
    neededBy: /^.*\.svelte\n[^]*\sstyle=/,
    cuts: [
      [
        'svelte/src/internal/shared/attributes.js',
        /if \(value\) \{(?=\s+value = String)/g,
        'if (false) {',
      ],
    ],
  },
];

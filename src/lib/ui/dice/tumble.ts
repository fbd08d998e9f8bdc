import { prefersReducedMotion } from 'svelte/motion';
import type { Face } from '$lib/rules/dice/dice';

// A throw has two parts. From the tap until the roll is saved, the flat die rises and spins, which
// needs no painting. Then a cube takes over, falls on its face, and gives the flat die its place
// back. Only transforms and opacity change, and all the dice's animations end together.

/** From the saving of a roll until its dice lie still. With the rise, about half a second. */
export const TUMBLE_MS = 410;
const FIRST_LANDS_MS = 210;
const LAST_LANDS_MS = 340;

/** A turning cube is wider than its face, and would run into its neighbours at full size. */
const IN_THE_AIR = 0.8;
/** Perspective makes up the rest. */
const ON_THE_TABLE = 0.96;

const RISE_MS = 110;
const DEGREES_PER_MS = 0.8;
/** Storage gives up long before this. */
const LONGEST_WAIT_MS = 60_000;

/** The turns about X and Y that bring each face of `Cube.svelte` to the front. */
const TO_FRONT = [
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
] as const;

export type Motion =
  | { readonly kind: 'spin' }
  | { readonly kind: 'fall'; readonly landsAt: number }
  | { readonly kind: 'slide'; readonly places: number };

export const mayTumble = (setting: boolean): boolean => setting && !prefersReducedMotion.current;

/** When each of this many dice lands, in milliseconds after their roll is saved. */
export const landingTimes = (count: number): number[] =>
  Array.from({ length: count }, (_, at) =>
    count > 1
      ? FIRST_LANDS_MS + ((LAST_LANDS_MS - FIRST_LANDS_MS) * at) / (count - 1)
      : LAST_LANDS_MS,
  );

/** What makes one die's flight unlike another's. Lengths are in hundredths of a die. */
export interface Flight {
  readonly axis: string;
  readonly height: number;
  readonly drift: number;
  readonly startedAt: number;
}

const between = (least: number, most: number): number => least + Math.random() * (most - least);

export function newFlight(): Flight {
  const side = Math.random() < 0.5 ? -1 : 1;
  return {
    // A slanting axis keeps three faces in view.
    axis: `1, ${side * between(0.45, 1.1)}, ${between(-0.4, 0.4)}`,
    height: between(38, 68),
    drift: side * between(2, 12),
    startedAt: performance.now(),
  };
}

/** `rise` runs from 0 on the table to 1 at the top. */
const lifted = ({ height, drift }: Flight, rise: number, size: number): string =>
  `translate(${drift * rise}%, ${-height * rise}%) scale3d(${size}, ${size}, ${size})`;

/** At no angle, `face` is at the front of the cube. */
function pose(flight: Flight, rise: number, angle: number, face: Face, size = IN_THE_AIR): string {
  const [x, y] = TO_FRONT[face - 1] ?? [0, 0];
  return `${lifted(flight, rise, size)} rotate3d(${flight.axis}, ${angle}deg) rotateX(${x}deg) rotateY(${y}deg)`;
}

/** Lifts the flat die, and keeps it spinning. */
export const spin = (flat: Element, flight: Flight): Animation =>
  flat.animate(
    [0, RISE_MS, LONGEST_WAIT_MS].map((ms) => ({
      offset: ms / LONGEST_WAIT_MS,
      transform: `${ms ? lifted(flight, 1, IN_THE_AIR) : lifted(flight, 0, 1)} rotate(${Math.sign(flight.drift) * ms * DEGREES_PER_MS}deg)`,
    })),
    LONGEST_WAIT_MS,
  );

/** Starts the cube where `spin` has brought the flat die, and lands it after `landsAt` milliseconds. */
export function fall(
  cube: Element,
  flat: Element,
  flight: Flight,
  face: Face,
  landsAt: number,
): Animation[] {
  const risen = Math.min(1, (performance.now() - flight.startedAt) / RISE_MS);
  // It starts on its way to showing some other face.
  const start = -between(420, 560);
  const landed = landsAt / TUMBLE_MS;
  // A part of the way to the landing, the rise there, and the share of the turning that is left.
  const step = (part: number, rise: number, left: number, size?: number): Keyframe => ({
    offset: part * landed,
    transform: pose(flight, rise, start * left, face, size),
  });
  const gone = pose(flight, 0, 0, face, 0);
  const rocked = Math.sign(flight.drift) * 5;
  return [
    cube.animate(
      [
        step(0, risen, 1, ON_THE_TABLE + (IN_THE_AIR - ON_THE_TABLE) * risen),
        step(0.16, (risen + 3) / 4, 0.8),
        step(0.32, 1, 0.6),
        step(0.5, 0.72, 0.39),
        step(0.7, 0, 0.17),
        step(0.85, 0.16, 0.07),
        step(1, 0, 0, ON_THE_TABLE),
        { offset: landed, transform: gone },
        { transform: gone },
      ],
      { duration: TUMBLE_MS, fill: 'forwards' },
    ),
    flat.animate(
      [
        { opacity: 0, transform: 'none' },
        { offset: landed, opacity: 0, transform: 'none' },
        { offset: landed, opacity: 1, transform: 'none' },
        { offset: landed + 30 / TUMBLE_MS, opacity: 1, transform: `rotate(${rocked}deg)` },
        { offset: landed + 65 / TUMBLE_MS, opacity: 1, transform: 'none' },
        { opacity: 1, transform: 'none' },
      ],
      TUMBLE_MS,
    ),
  ];
}

/** Brings a held die from its old place in a sorted row, this many places further along. */
export const slide = (flat: Element, places: number): Animation =>
  flat.animate(
    { transform: [`translateX(calc(${places * 20}cqw * var(--rightwards)))`, 'none'] },
    { duration: FIRST_LANDS_MS, easing: 'ease-out' },
  );

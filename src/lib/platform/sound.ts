export type Sound = 'roll' | 'hold' | 'score' | 'bonus' | 'yahtzee' | 'win';

/** Each note is its pitch in hertz, its start and its length in seconds. */
type Note = readonly [number, number, number];

const run = (pitches: readonly number[], step: number): Note[] =>
  pitches.map((pitch, at) => [pitch, at * step, at === pitches.length - 1 ? 0.45 : step * 2]);

const TUNES: Record<Exclude<Sound, 'roll'>, () => readonly Note[]> = {
  hold: () => [[520, 0, 0.05]],
  score: () => [
    [587, 0, 0.1],
    [880, 0.07, 0.2],
  ],
  bonus: () => run([659, 831, 988], 0.08),
  yahtzee: () => run([523, 659, 784, 1047, 1319], 0.08),
  win: () => run([392, 523, 659, 784, 659, 784, 1047], 0.11),
};

/** A running context keeps the audio hardware awake. This outlasts the longest sound. */
const IDLE_MS = 4000;
const KNOCK_SECONDS = 0.06;

let current: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** If the browser refuses, the game is merely silent. */
const ignore = (): void => {};

function wake(): void {
  current?.resume().catch(ignore);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => current?.suspend().catch(ignore), IDLE_MS);
}

function discard(): void {
  current?.close().catch(ignore);
  current = undefined;
}

/**
 * After a call or a spell in the background, iOS can leave a context dead though it claims to run,
 * so it is replaced.
 */
function liveContext(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined' || document.hidden) return undefined;
  if (current?.state === 'interrupted' || current?.state === 'closed') discard();
  if (!current) {
    // In Safari this mixes with the player's music, and obeys the silent switch.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    current = new AudioContext();
    document.addEventListener('visibilitychange', discard);
  }
  // A browser may let it start only in a tap.
  if (current.state !== 'running') {
    document.addEventListener('click', wake, { capture: true, once: true });
  }
  wake();
  return current;
}

/** The way to the speaker for a sound that starts at this volume and dies away. */
function fading(context: AudioContext, volume: number, start: number, length: number): AudioNode {
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  fader.connect(context.destination);
  return fader;
}

function note(context: AudioContext, [frequency, delay, length]: Note, volume: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  tone.connect(fading(context, volume, start, length));
  tone.start(start);
  tone.stop(start + length);
}

function makeNoise({ sampleRate }: AudioContext): AudioBuffer {
  const length = Math.ceil(sampleRate * KNOCK_SECONDS);
  const buffer = new AudioBuffer({ sampleRate, length });
  buffer.copyToChannel(
    new Float32Array(length).map(() => between(-1, 1)),
    0,
  );
  return buffer;
}

/** A burst of noise that rings at one pitch sounds like something small and hard being struck. */
function knock(context: AudioContext, frequency: number, delay: number, volume: number): void {
  const start = context.currentTime + delay;
  const burst = new AudioBufferSourceNode(context, { buffer: (noise ??= makeNoise(context)) });
  burst
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 5 }))
    .connect(fading(context, volume, start, KNOCK_SECONDS));
  burst.start(start);
}

function rattle(context: AudioContext): void {
  for (let delay = 0; delay < 0.22; delay += between(0.02, 0.06)) {
    knock(context, between(2400, 4600), delay, between(0.4, 0.9));
  }
}

export function playSound(sound: Sound): void {
  const context = liveContext();
  if (!context) return;
  if (sound === 'roll') rattle(context);
  else for (const each of TUNES[sound]()) note(context, each, 0.22);
}

/** A die hits the table, and bounces once, at each of these times from now in milliseconds. */
export function playLandings(times: readonly number[]): void {
  const context = liveContext();
  if (!context) return;
  for (const ms of times) {
    const [delay, pitch] = [ms / 1000, between(1300, 2300)];
    note(context, [between(170, 240), delay, 0.05], 0.16);
    knock(context, pitch, delay, between(1.6, 2.2));
    knock(context, pitch * 1.1, delay + between(0.045, 0.075), between(0.4, 0.7));
  }
}

import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let contexts, playSound, playLandings;

beforeEach(async () => {
  contexts = [];
  class Context {
    state = 'suspended';
    currentTime = 0;
    sampleRate = 8000;
    starts = [];
    pitches = [];
    constructor() {
      contexts.push(this);
    }
    resume = async () => (this.state = 'running');
    suspend = async () => (this.state = 'suspended');
    close = async () => (this.state = 'closed');
  }
  class Node {
    gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
    constructor(context, { frequency }) {
      if (frequency) context.pitches.push(frequency);
      this.start = (at) => context.starts.push(at);
    }
    connect = (next) => next;
    stop() {}
  }
  vi.stubGlobal('AudioContext', Context);
  for (const kind of ['Oscillator', 'Gain', 'BiquadFilter', 'AudioBufferSource']) {
    vi.stubGlobal(`${kind}Node`, Node);
  }
  vi.stubGlobal(
    'AudioBuffer',
    class {
      copyToChannel() {}
    },
  );
  vi.stubGlobal('navigator', { audioSession: { type: 'auto' } });
  vi.stubGlobal('document', new EventTarget());
  vi.resetModules();
  ({ playSound, playLandings } = await import('./sound'));
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test.each([
  ['the app was in the background', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['a phone call', () => (contexts[0].state = 'interrupted')],
])('sounds move to a new audio context after %s', (_, interrupt) => {
  playSound('hold');
  playSound('hold');
  interrupt();
  playSound('hold');
  expect(contexts).toMatchObject([
    { state: 'closed', starts: [0, 0] },
    { state: 'running', starts: [0] },
  ]);
});

test('a tap wakes a context that was not allowed to start', () => {
  playSound('hold');
  contexts[0].state = 'suspended';
  document.dispatchEvent(new Event('click'));
  expect(contexts[0].state).toBe('running');
});

test('the audio hardware sleeps between sounds, and taps alone do not keep it awake', () => {
  playSound('hold');
  for (let tap = 0; tap < 2; tap++) {
    document.dispatchEvent(new Event('click'));
    expect(contexts[0].state).toBe(tap ? 'suspended' : 'running');
    vi.runAllTimers();
    expect(contexts[0].state).toBe('suspended');
  }
  playSound('hold');
  expect(contexts).toMatchObject([{ state: 'running' }]);
});

test('nothing sounds or runs in the background', () => {
  playSound('hold');
  document.hidden = true;
  document.dispatchEvent(new Event('visibilitychange'));
  playSound('win');
  expect(contexts).toMatchObject([{ state: 'closed', starts: [0] }]);
});

test('dice click when they land, and no two rolls sound alike', () => {
  const [first, second] = [1, 2].map(() => {
    playSound('roll');
    playLandings([300, 450]);
    return contexts[0].pitches.splice(0);
  });
  expect(contexts[0].starts).toEqual(expect.arrayContaining([0.3, 0.45]));
  expect(first.filter((pitch) => second.includes(pitch))).toEqual([]);
});

test('Safari is asked to mix the sound with music, and to obey the silent switch', () => {
  playSound('hold');
  expect(navigator.audioSession.type).toBe('ambient');
});

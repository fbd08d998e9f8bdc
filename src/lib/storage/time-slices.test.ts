import { expect, onTestFinished, test, vi } from 'vitest';
import { inTimeSlices } from './time-slices';

test('long work reports its progress, and lets the page answer taps meanwhile', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const happened = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => happened.push('tap');
  port2.postMessage(null);
  for await (const [item] of inTimeSlices(['a', 'b'], (share) => happened.push(share))) {
    happened.push(item);
    now += 60_000;
  }
  port1.close();
  expect(happened).toEqual(['a', 0.5, 'tap', 'b']);
});

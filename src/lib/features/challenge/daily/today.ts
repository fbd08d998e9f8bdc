import { readable, type Readable } from 'svelte/store';
import { localDay, type Day } from './calendar';

/** The local date. It is polled, because a phone sleeps through timers and changes time zone. */
export const today: Readable<Day> = readable(localDay(new Date()), (set) => {
  const look = (): void => set(localDay(new Date()));
  look();
  const timer = setInterval(look, 1000);
  return () => clearInterval(timer);
});

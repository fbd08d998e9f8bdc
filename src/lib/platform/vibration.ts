import type { Sound } from './sound';

const PATTERNS: Record<Sound, number[]> = {
  roll: [12, 50, 8, 70, 14],
  hold: [8],
  score: [20],
  bonus: [30, 60, 50],
  yahtzee: [40, 50, 40, 50, 110],
  win: [60, 60, 60, 60, 200],
};

export const canVibrate = (): boolean => 'vibrate' in navigator;

export function vibrate(sound: Sound): void {
  // Before the first touch the browser would refuse, and complain in the console.
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate(PATTERNS[sound]);
  }
}

import { PLAYER_ID_DIGITS, type SharedCard } from '../../src/lib/rules/challenge/shared-card';
import { sharedCardOf } from '../../src/lib/storage/challenges/own-card';
import type { Sample } from './games';
import { sampleCopy } from './records';

export const samplePlayer = (number: number): string =>
  String(number).padStart(PLAYER_ID_DIGITS, '0');

/** A game for one as its card would travel, from the phone with this number. */
export const sampleCard = (sample: Sample, phone = 1, gameId = 'game'): SharedCard =>
  sharedCardOf(
    { ...sample, record: sampleCopy(sample, { id: gameId }).record },
    samplePlayer(phone),
  );

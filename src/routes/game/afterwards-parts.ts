// What the end of a game needs only after a challenge, or when it is shared, fetched as one piece.
export { default as ChallengeOutcome } from './ChallengeOutcome.svelte';
export { default as ChallengeSheet } from './ChallengeSheet.svelte';
export { default as PictureSheet } from './PictureSheet.svelte';

// What the game screen needs only for dice that others play too.
export { default as ChallengeOutcome } from './standings/ChallengeOutcome.svelte';
export { default as ChallengeTag } from './rivals/ChallengeTag.svelte';
export { rivalsOf } from './rivals/find-rivals';
export { resultOf } from './standings/result';

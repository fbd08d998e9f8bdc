<script lang="ts">
  import type { Dice } from '$lib/rules/dice/dice';
  import { pipsPath } from '../dice/pips';

  /** A row of dice, each at most `--die` wide. With no dice, one that may show anything. */
  const { dice }: { dice: Dice } = $props();

  const STEP = 25;
  const count = $derived(Math.max(1, dice.length));
  // Pips this small are hard to tell apart, so the second of two groups has a colour of its own.
  // It is not gold, which means held.
  const twoGroups = $derived(new Set(dice).size === 2);
</script>

<svg
  viewBox="0 0 {count * STEP - 1} 24"
  class={['mirrored', { any: dice.length === 0 }]}
  style:--count={count}
  aria-hidden="true"
>
  {#each dice as face, at (at)}
    <g transform="translate({at * STEP})">
      <rect
        class={{ second: twoGroups && face !== dice[0] }}
        x="0.7"
        y="0.7"
        width="22.6"
        height="22.6"
        rx="5"
      />
      <path d={pipsPath(face)} />
    </g>
  {:else}
    <rect x="0.7" y="0.7" width="22.6" height="22.6" rx="5" />
    <path class="question" d="M8.3 8.6a3.7 3.7 0 1 1 5.6 3.1Q12 12.7 12 14.2M12 18.8h.01" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: min(100%, var(--count) * var(--die));
    forced-color-adjust: none;
  }

  .any {
    width: calc(1.3 * var(--die));
  }

  rect {
    fill: var(--ivory);
    stroke: #0008;
    stroke-width: 1.1;
  }

  .second {
    fill: var(--on-felt-muted);
  }

  path {
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 4.8;
    stroke-linecap: round;
  }

  .question {
    stroke-width: 2.8;
  }
</style>

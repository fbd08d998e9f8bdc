<script lang="ts">
  import type { Dice } from '$lib/rules/dice/dice';
  import { pipsPath } from '../../dice/pips';

  /** A row of dice, each at most `--die` wide. With no dice, one that may show anything. */
  const { dice }: { dice: Dice } = $props();

  const STEP = 25;
  const SQUARE = 'h12.6a5 5 0 0 1 5 5v12.6a5 5 0 0 1-5 5h-12.6a5 5 0 0 1-5-5v-12.6a5 5 0 0 1 5-5z';
  const QUESTION = 'M8.3 8.6a3.7 3.7 0 1 1 5.6 3.1Q12 12.7 12 14.2M12 18.8h.01';

  const count = $derived(Math.max(1, dice.length));
  // Pips this small are hard to tell apart, so the second of two groups has a colour of its own.
  // It is not gold, which means held.
  const firstGroup = $derived(
    new Set(dice).size === 2 ? dice.findIndex((face) => face !== dice[0]) : count,
  );
  const squares = $derived(
    Array.from({ length: count }, (_, at) => `M${at * STEP + 5.7} .7${SQUARE}`),
  );
  const pips = $derived(dice.map((face, at) => pipsPath(face, at * STEP)).join(''));
</script>

<svg
  viewBox="0 0 {count * STEP - 1} 24"
  class={['mirrored', { any: !pips }]}
  style:--count={count}
  aria-hidden="true"
>
  <path d={squares.slice(0, firstGroup).join('')} />
  {#if firstGroup < count}<path class="second" d={squares.slice(firstGroup).join('')} />{/if}
  <path class="pips" d={pips || QUESTION} />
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

  path {
    fill: var(--ivory);
    stroke: #0008;
    stroke-width: 1.1;
  }

  .second {
    fill: var(--on-felt-muted);
  }

  .pips {
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 4.8;
    stroke-linecap: round;
  }

  .any .pips {
    stroke-width: 2.8;
  }
</style>

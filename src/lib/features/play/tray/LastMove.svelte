<script lang="ts">
  import type { Game } from '$lib/rules/game/game';
  import DiceRow from '$lib/ui/dice/DiceRow.svelte';
  import { facesAsShown } from './dice-order';
  import { lastMoveWords } from './last-move';

  const { game }: { game: Game } = $props();
  const score = $derived(game.lastScore);
</script>

{#if score}
  <p>
    {#if score.dice}<DiceRow faces={facesAsShown(score.dice, true)} />{/if}
    <span>{lastMoveWords(game, score)}</span>
  </p>
{/if}

<style>
  p {
    --die: 17px;
    display: flex;
    gap: 8px;
    align-items: center;
    font-size: min(var(--small), var(--largest-detail));
    line-height: 1.1;
  }

  span {
    min-width: 0;
    max-height: 2lh;
    overflow: hidden;
    text-wrap: balance;
  }
</style>

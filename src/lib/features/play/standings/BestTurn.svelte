<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Game, Seat } from '$lib/rules/game/game';
  import { bestTurn } from '$lib/rules/standings/so-far';
  import { lastMoveWords } from '../tray/last-move';
  import RolledDice from '../tray/RolledDice.svelte';

  /** The best turn on these cards, which are the game's own. */
  const { game, seats }: { game: Game; seats: readonly Seat[] } = $props();
  const best = $derived(bestTurn(seats));
</script>

{#if best}
  <div>
    <p>
      <b>{t.standings.bestTurn()}</b>
      {#if best.dice}<RolledDice faces={best.dice} />{/if}
    </p>
    {lastMoveWords(game, { type: 'score', ...best })}
  </div>
{/if}

<style>
  div {
    --die: 20px;
    font-size: var(--small);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: space-between;
  }
</style>

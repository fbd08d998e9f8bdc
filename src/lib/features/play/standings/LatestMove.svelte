<script lang="ts">
  import { t } from '$lib/i18n';
  import { cellName } from '$lib/i18n/game-words';
  import { worthOf } from '$lib/rules/card/offers';
  import type { Seat, Turn } from '$lib/rules/game/game';
  import { latestTurn } from '$lib/rules/standings/so-far';
  import RolledDice from '../tray/RolledDice.svelte';

  const { seat }: { seat: Seat } = $props();
  const turn = $derived(latestTurn(seat));

  function words(turn: Turn): string {
    const cell = cellName(seat.card.rules, turn);
    if (worthOf(turn) === 0) return t.standings.crossedOut({ cell });
    const values = { cell, points: turn.points * turn.column, extra: turn.extra };
    return turn.extra ? t.card.filledWithExtra(values) : t.card.filled(values);
  }
</script>

{#if turn}
  <p class="note">
    {#if turn.dice}<RolledDice faces={turn.dice} />{/if}
    {words(turn)}
  </p>
{/if}

<style>
  p {
    --die: 18px;
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
  }
</style>

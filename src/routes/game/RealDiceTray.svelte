<script lang="ts">
  import { CLOSE, HINT } from '$lib/components/icons';
  import DicePad from '$lib/components/scorepad/DicePad.svelte';
  import ScoreButton from '$lib/components/tray/ScoreButton.svelte';
  import TrayButton from '$lib/components/tray/TrayButton.svelte';
  import UndoButton from '$lib/components/tray/UndoButton.svelte';
  import { placesOf } from '$lib/rules/dice';
  import { clearDice, enterDie, removeDie, undoMove } from '$lib/stores/scorepad';
  import { lastMoveWords, undoWords } from '$lib/stores/speech';
  import type { OpenGame } from '$lib/stores/scene';
  import type { Table } from '$lib/stores/table';

  const { table, session }: { table: Table; session: OpenGame } = $props();

  const game = $derived(session.game);
  const entered = $derived(session.tray.entered);
  const { viewed, card, offers, picked, advised, hinting } = $derived($table);
</script>

<DicePad
  {entered}
  lastMove={lastMoveWords(game)}
  advised={advised && 'keep' in advised ? placesOf(entered, advised.keep) : 0}
  onenter={(face, place) => enterDie(table, face, place)}
  onremove={(place) => removeDie(table, place)}
/>
<div>
  <UndoButton what={undoWords(game)} onundo={() => undoMove(table)} />
  {#if game.setup.hints}
    <TrayButton
      text="Hint"
      icon={HINT}
      shortcut="H"
      disabled={offers.length === 0}
      onclick={() => table.show({ hinting: !hinting })}
    />
  {/if}
  <TrayButton
    text="Clear"
    label="Clear the dice"
    icon={CLOSE}
    disabled={entered.length === 0}
    onclick={() => clearDice(table)}
  />
  <ScoreButton {card} {picked} {offers} onscore={(cell) => table.tap(viewed, cell)} />
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  div > :global(*) {
    flex: 0 0 calc((100% - 20px) / 6);
  }

  div > :global(:last-child) {
    flex: 1;
  }
</style>

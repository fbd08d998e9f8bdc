<script lang="ts">
  import ExchangeDialog from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import BoxDialog from '$lib/ui/scorecard/BoxDialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import HouseDialog from '../house-points/HouseDialog.svelte';
  import EntryDialog from '../scorepad/EntryDialog.svelte';
  import { correctEntries, writeEntry } from '../scorepad/writing';
  import DeleteDialog from '../menu/DeleteDialog.svelte';
  import MenuDialog from '../menu/MenuDialog.svelte';
  import PlayersDialog from '../menu/PlayersDialog.svelte';
  import StandingsDialog from '../standings/StandingsDialog.svelte';
  import ReopenDialog from '../reopening/ReopenDialog.svelte';

  /** Whichever dialog is open. What a dialog does lies in its own folder. */
  const { view }: { view: GameView } = $props();

  const game = $derived(view.game);
  const { dialog } = $derived(view);
  const onclose = $derived(view.close);
</script>

{#if dialog?.kind === 'menu'}
  <MenuDialog {view} />
{:else if dialog?.kind === 'players'}
  <PlayersDialog {view} />
{:else if dialog?.kind === 'exchange'}
  <ExchangeDialog exchange={dialog.exchange} dice={game.setup} gameId={view.id} {onclose} />
{:else if dialog?.kind === 'delete'}
  <DeleteDialog {view} />
{:else if dialog?.kind === 'reopen'}
  <ReopenDialog dice={game.setup.dice} cost={dialog.cost} onanswer={dialog.answer} />
{:else if dialog?.kind === 'standings'}
  <StandingsDialog {view} seat={dialog.seat} pace={dialog.pace} />
{:else if dialog?.kind === 'box'}
  <BoxDialog box={dialog.box} rules={game.rules} {onclose} />
{:else if dialog?.kind === 'house'}
  <HouseDialog {view} seat={dialog.seat} />
{:else if dialog?.kind === 'entry'}
  {const cell = $derived({ seat: dialog.seat, ...dialog.cell })}
  <!-- A correction begun on these cards must not be finished on another tab's newer ones. -->
  {#key game}
    <EntryDialog
      {game}
      {cell}
      onwrite={(entry, warning) => writeEntry(view, cell, entry, warning)}
      oncorrect={(edits, warning) => correctEntries(view, game, cell.seat, edits, warning)}
      {onclose}
    />
  {/key}
{/if}

<script lang="ts">
  import ExchangeDialog from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import BoxDialog from '$lib/ui/scorecard/BoxDialog.svelte';
  import type { Controller } from './controller';
  import DeleteDialog from './menu/DeleteDialog.svelte';
  import MenuDialog from './menu/MenuDialog.svelte';
  import PlayersDialog from './menu/PlayersDialog.svelte';
  import { getParts } from './parts';
  import StandingsDialog from './standings/StandingsDialog.svelte';
  import ReopenDialog from './reopening/ReopenDialog.svelte';
  import type { OpenGame } from './view';

  /** Whichever sheet is open. What a sheet does lies in its own folder. */
  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const parts = getParts();
  const { realDice } = $derived(parts);
  const game = $derived(session.game);
  const { sheet } = $derived($controller);
  const onclose = $derived(controller.closeDialog);
</script>

{#if sheet?.kind === 'menu'}
  <MenuDialog {controller} {session} />
{:else if sheet?.kind === 'players'}
  <PlayersDialog {controller} {game} />
{:else if sheet?.kind === 'exchange'}
  <ExchangeDialog exchange={sheet.exchange} dice={game.setup} gameId={session.id} {onclose} />
{:else if sheet?.kind === 'delete'}
  <DeleteDialog {controller} {session} />
{:else if sheet?.kind === 'reopen'}
  <ReopenDialog dice={game.setup.dice} cost={sheet.cost} onanswer={sheet.answer} />
{:else if sheet?.kind === 'standings'}
  <StandingsDialog {controller} {game} seat={sheet.seat} />
{:else if sheet?.kind === 'box'}
  <BoxDialog box={sheet.box} rules={game.setup.rules} {onclose} />
{:else if sheet?.kind === 'house' && realDice}
  <realDice.HouseDialog {controller} {game} seat={sheet.seat} />
{:else if sheet?.kind === 'entry' && realDice}
  {const cell = $derived({ seat: sheet.seat, ...sheet.cell })}
  <!-- A correction begun on these cards must not be finished on another tab's newer ones. -->
  {#key game}
    <realDice.EntryDialog
      {game}
      {cell}
      onwrite={(entry, warning) => realDice.writeEntry(controller, cell, entry, warning)}
      oncorrect={(edits, warning) =>
        realDice.correctEntries(controller, game, cell.seat, edits, warning)}
      {onclose}
    />
  {/key}
{/if}

<script lang="ts">
  import { goto } from '$app/navigation';
  import BoxSheet from '$lib/components/card/BoxSheet.svelte';
  import Totals from '$lib/components/card/Totals.svelte';
  import Confirm from '$lib/components/Confirm.svelte';
  import MenuSheet from '$lib/components/game/MenuSheet.svelte';
  import PlayersSheet from '$lib/components/game/PlayersSheet.svelte';
  import EntrySheet from '$lib/components/scorepad/EntrySheet.svelte';
  import Sheet from '$lib/components/Sheet.svelte';
  import { columnsOf } from '$lib/rules/card';
  import type { Command } from '$lib/rules/decide';
  import type { Correction } from '$lib/rules/events';
  import { currentRound, isOver, seatAt } from '$lib/rules/game';
  import { reopenCosts } from '$lib/rules/reopening';
  import type { PlacedEdit } from '$lib/rules/scorepad';
  import { deleteGame } from '$lib/stores/deleting';
  import { undoMove } from '$lib/stores/scorepad';
  import { changeSettings, settings } from '$lib/stores/settings';
  import type { OpenGame } from '$lib/stores/scene';
  import type { Table } from '$lib/stores/table';

  const { table, session }: { table: Table; session: OpenGame } = $props();

  const game = $derived(session.game);
  const { sheet, viewed } = $derived($table);
  const { name, card } = $derived(seatAt(game, viewed));

  const onclose = (): void => table.show({ sheet: null });

  async function send(command: Command, warning?: string): Promise<void> {
    onclose();
    if ((await table.send(command)) && warning) table.notify(`Written, but note: ${warning}`);
  }

  async function correct(
    from: number,
    all: readonly PlacedEdit[],
    warning?: string,
  ): Promise<void> {
    const on = (seat: number): Correction => ({
      seat,
      edits: all.flatMap(({ seat: owner, ...edit }) => (owner === seat ? [edit] : [])),
    });
    const to = all.find(({ seat }) => seat !== from)?.seat;
    if (to === undefined) return send({ type: 'correct', ...on(from) }, warning);
    onclose();
    if (!(await table.send({ type: 'correct', ...on(from), otherCard: on(to) }))) return;
    table.view(to);
    table.notify(`Moved to ${seatAt(game, to).name}’s card. ${warning ?? ''}`);
  }

  function reopen(by: 'undo' | 'play-on'): void {
    onclose();
    void (by === 'undo' ? undoMove(table) : table.send({ type: by }));
  }

  async function finishEarly(): Promise<void> {
    onclose();
    if (!(await table.send({ type: 'finish-early' }))) return;
    table.notify(`Round ${game.lastRound} is the last. There will be no high scores.`);
  }

  async function remove(): Promise<void> {
    onclose();
    const refusal = await deleteGame(session.id);
    if (refusal) table.notify(refusal);
    else await goto('./', { replaceState: true });
  }
</script>

{#if sheet?.kind === 'menu'}
  <MenuSheet
    id={session.id}
    {game}
    largeCard={$settings.largeCard}
    onlargecard={(largeCard) => changeSettings({ largeCard })}
    onplayers={() => table.show({ sheet: { kind: 'players' } })}
    onfinish={finishEarly}
    onplayon={() =>
      reopenCosts(game)
        ? table.show({ sheet: { kind: 'reopen', by: 'play-on' } })
        : send({ type: 'play-on' })}
    ondelete={() => table.show({ sheet: { kind: 'delete' } })}
    {onclose}
  />
{:else if sheet?.kind === 'reopen'}
  {const type = $derived(sheet.by)}
  <Confirm title="Reopen this game?" action="Reopen" onconfirm={() => reopen(type)} {onclose}>
    <p>
      It leaves the history and the high scores until it is finished again{game.setup.dice === 'app'
        ? ', and then has that day’s date'
        : ''}.
    </p>
    {#if reopenCosts(game)}
      <p>
        Its review has been open to you, so {game.setup.challenge
          ? 'this attempt would turn into practice, and no longer count.'
          : 'a high score reached from here is marked “with hints”.'}
      </p>
    {/if}
  </Confirm>
{:else if sheet?.kind === 'totals'}
  <Sheet title="{name}’s totals" {onclose}><Totals {card} /></Sheet>
{:else if sheet?.kind === 'box'}
  <BoxSheet box={sheet.box} columns={columnsOf(card)} {onclose} />
{:else if sheet?.kind === 'players'}
  <PlayersSheet {game} onsend={table.session.send} {onclose} />
{:else if sheet?.kind === 'delete'}
  <Confirm title="Delete this game?" action="Delete" danger onconfirm={remove} {onclose}>
    <p>
      {isOver(game) ? 'This game is over.' : `This game is in round ${currentRound(game)}.`}
      Its cards ({game.seats.map((seat) => seat.name).join(', ')}) will be deleted for good, with
      any high scores and statistics that come from them.
    </p>
  </Confirm>
{:else if sheet?.kind === 'entry'}
  {const { seat, cell } = $derived(sheet)}
  <!-- A correction begun on these cards must not be finished on another tab's newer ones. -->
  {#key game}
    <EntrySheet
      {game}
      place={{ seat, ...cell }}
      onwrite={(entry, warning) => send({ type: 'write', seat, ...cell, entry }, warning)}
      oncorrect={(edits, warning) => correct(seat, edits, warning)}
      {onclose}
    />
  {/key}
{/if}

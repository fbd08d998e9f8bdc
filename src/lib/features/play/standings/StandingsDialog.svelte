<script lang="ts">
  import { t } from '$lib/i18n';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import { formatNumber } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { seatAt } from '$lib/rules/game/game';
  import { fullRounds } from '$lib/rules/rulesets';
  import { standings } from '$lib/rules/standings/standings';
  import { winningChances } from '$lib/strategy/worker/client';
  import { playerHue } from '$lib/ui/colours';
  import PlayerLabel from '$lib/ui/PlayerLabel.svelte';
  import Totals from '$lib/ui/scorecard/Totals.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';

  /** Who stands where, and how one seat's total is made up. A player alone gets only that. */
  const { view, seat }: { view: GameView; seat: number } = $props();
  const { game } = $derived(view);

  const rows = $derived(standings({ seats: view.compared }));
  const names = $derived(rows.map(({ name }) => name));
  const owner = $derived(seatAt(game, seat));
  // A rival's card is finished already, so an honest chance would give away the rounds to come.
  const withChances = $derived(game.seats.length > 1);

  let chances: Awaited<ReturnType<typeof winningChances>> | null = $state.raw(null);

  $effect(() => {
    if (!withChances) return;
    let wanted = true;
    void winningChances(game).then((answer) => wanted && (chances = answer));
    return () => (wanted = false);
  });

  function whyUnranked(index: number): string {
    const rival = view.rivals.seats[index - game.seats.length];
    if (!rival) return t.gameOver.leftEarly();
    return rival.competes
      ? t.challenge.marks.underWay({
          played: rival.turns.length,
          rounds: fullRounds(game.rules),
        })
      : t.standings.notCompared();
  }
</script>

<Dialog
  title={rows.length > 1 ? t.standings.standings() : t.play.totalsOf(owner)}
  onclose={view.close}
>
  {#if rows.length > 1}
    <table aria-label={t.standings.standings()}>
      <thead>
        <tr>
          <th scope="col" class="rank"><span class="unseen">{t.standings.rank()}</span></th>
          <th scope="col"><span class="unseen">{t.card.players()}</span></th>
          <th scope="col" class="total">{t.standings.total()}</th>
          {#if withChances}<th scope="col" class="chance">{t.standings.chance()}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.seat)}
          {const own = $derived(chances?.ok ? chances.value[row.seat] : undefined)}
          <tr class="player" style:--hue={playerHue(row.seat)}>
            <td>{row.rank ? formatNumber(row.rank) : '–'}</td>
            <th scope="row">
              <span class="name"><PlayerLabel name={row.name} among={names} /></span>
              {#if !row.rank}
                <p class="note">{whyUnranked(row.seat)}</p>
              {/if}
            </th>
            <td class="total">{totalText(row)}</td>
            {#if withChances}
              <td class="chance">
                {own ? winningChanceWords(own.chance, own.certain) : chances ? '–' : '…'}
                <i style:width="{100 * (own?.chance ?? 0)}%"></i>
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if chances && !chances.ok}<p class="note" role="status">{t.standings.noChances()}</p>{/if}
    {#if !withChances}<p class="note">{t.standings.soFar()}</p>{/if}
    <details>
      <summary>{t.play.totalsOf(owner)}</summary>
      <Totals card={owner.card} />
    </details>
  {:else}
    <Totals card={owner.card} />
  {/if}
</Dialog>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 6px 0;
    text-align: start;
  }

  thead th {
    color: var(--muted);
    font-size: min(0.8125rem, 4.5cqw);
    line-height: 1.1;
    vertical-align: bottom;
  }

  tbody tr > * {
    padding-block: 8px;
  }

  tbody tr {
    border-top: 1px solid var(--line);
    font-size: min(1rem, 5.5cqw);
  }

  .rank {
    width: 7%;
  }

  .name {
    display: flex;
    color: var(--player);
  }

  .total {
    width: 18%;
    font-weight: 800;
    text-align: end;
  }

  .chance {
    width: 39%;
    padding-inline-start: min(24px, 5cqw);
  }

  /* It takes no height, so that the chance stays in line with the total. */
  i {
    display: block;
    margin-block-end: -5px;
    height: 5px;
    border-radius: 3px;
    background: var(--player);
    transition: width 0.4s var(--glide);
  }

  summary {
    padding-block: 12px;
    color: var(--muted);
    cursor: pointer;
  }
</style>

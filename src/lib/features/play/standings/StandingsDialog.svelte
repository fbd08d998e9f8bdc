<script lang="ts">
  import { t } from '$lib/i18n';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import { formatNumber } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { seatAt } from '$lib/rules/game/game';
  import { fullRounds } from '$lib/rules/rulesets';
  import { standings } from '$lib/rules/standings/standings';
  import { formsIn } from '$lib/state/forms';
  import { winningChances } from '$lib/strategy/worker/client';
  import { playerHue } from '$lib/ui/colours';
  import PlayerLabel from '$lib/ui/PlayerLabel.svelte';
  import Totals from '$lib/ui/scorecard/Totals.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import BestTurn from './BestTurn.svelte';
  import LatestMove from './LatestMove.svelte';
  import type { Pace } from './pace-words';
  import PaceLines from './PaceLines.svelte';

  /** Who stands where, what each did last, and how one seat's total is made up. */
  const { view, seat, pace }: { view: GameView; seat: number; pace?: Pace } = $props();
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
    const asked = game;
    void formsIn(view.id, asked)
      .then((forms) => winningChances(asked, forms))
      .then((answer) => wanted && (chances = answer));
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
    <table class={{ chances: withChances }} aria-label={t.standings.standings()}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">{t.standings.rank()}</span></th>
          <th scope="col"><span class="unseen">{t.card.players()}</span></th>
          <th scope="col" class="total">{t.standings.total()}</th>
          {#if withChances}<th scope="col" class="chance">{t.standings.chance()}</th>{/if}
          <th scope="col" class="unseen">{t.standings.latestMove()}</th>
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
                {own !== undefined ? winningChanceWords(own) : chances ? '–' : '…'}
                <i style:width="{100 * (own ?? 0)}%"></i>
              </td>
            {/if}
            <td class="latest"><LatestMove seat={seatAt({ seats: view.compared }, row.seat)} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if chances && !chances.ok}<p class="note" role="status">{t.standings.noChances()}</p>{/if}
    {#if !withChances}<p class="note">{t.standings.soFar()}</p>{/if}
    <BestTurn {game} seats={game.seats} />
    <div>
      <details>
        <summary>{t.play.totalsOf(owner)}</summary>
        <Totals card={owner.card} />
      </details>
      {#if withChances}<details>
          <summary>{t.standings.chance()}</summary>
          <p class="note">{t.chance.basis()}</p>
        </details>{/if}
    </div>
  {:else}
    <Totals card={owner.card} />
    {#if pace}
      <p><PaceLines {pace} /></p>
      {#if pace.rounds > 0}<p class="note">{t.pace.then({ total: pace.atThatPoint })}</p>{/if}
    {/if}
    <BestTurn {game} seats={game.seats} />
  {/if}
</Dialog>

<style>
  table,
  thead,
  tbody {
    display: block;
  }

  /* A grid, so that the latest move can have a line of its own in its player's row. */
  tr {
    position: relative;
    display: grid;
    grid-template-columns: 7% minmax(0, 1fr) 18%;
    padding-block: 6px;
  }

  .chances tr {
    grid-template-columns: 7% minmax(0, 1fr) 18% 39%;
  }

  th,
  td {
    padding: 0;
    text-align: start;
  }

  thead th {
    color: var(--muted);
    font-size: min(0.8125rem, 4.5cqw);
    line-height: 1.1;
    align-self: end;
  }

  tbody tr {
    border-top: 1px solid var(--line);
    font-size: min(1rem, 5.5cqw);
  }

  .latest {
    grid-column: 2 / -1;
  }

  .name {
    display: flex;
    color: var(--player);
  }

  .total {
    font-weight: 800;
    text-align: end;
  }

  .chance {
    padding-inline-start: min(24px, 5cqw);
  }

  i {
    display: block;
    margin-block-end: 3px;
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

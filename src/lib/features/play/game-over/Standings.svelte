<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { standings } from '$lib/rules/standings/standings';
  import { playerHue } from '$lib/ui/colours';
  import PlayerLabel from '$lib/ui/PlayerLabel.svelte';

  interface Props {
    game: Game;
    /** What went well for a seat; empty for nothing. */
    praiseOf: (seat: number) => string;
  }

  const { game, praiseOf }: Props = $props();
  const rows = $derived(standings(game));
  const names = $derived(rows.map(({ name }) => name));
</script>

<ol class="plain-list" aria-label={t.gameOver.standings()}>
  {#each rows as { seat, name, total, housePoints, rank } (seat)}
    {const remark = $derived(rank ? praiseOf(seat) : t.gameOver.leftEarly())}
    {const { headStart } = $derived(seatAt(game, seat).card)}
    <li class={['player', { winner: rank === 1 }]} style:--hue={playerHue(seat)}>
      {#if rows.length > 1}<span class="rank">{rank ? formatNumber(rank) : '–'}</span>{/if}
      <span class="who">
        <PlayerLabel {name} among={names} />
        {#if remark}<small>{remark}</small>{/if}
        {#if headStart}<small class="aside">
            {t.gameOver.withHeadStart({ points: headStart })}
          </small>{/if}
        {#if housePoints}<small class="aside">{t.housePoints.mark()}</small>{/if}
      </span>
      <b>{totalText({ total, housePoints })}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap);
    align-items: center;
    min-height: 56px;
    padding: 4px 14px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: #0003;
    font-weight: 700;
  }

  .winner {
    border-color: var(--gold);
  }

  .who {
    display: grid;
    flex: 1 1 5rem;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    min-width: 0;
  }

  .who :global(bdi) {
    color: var(--player-on-felt);
    font-size: 1.125rem;
  }

  small {
    color: var(--gold);
    font-size: 0.8125rem;
    white-space: pre-line;
  }

  .aside {
    color: var(--on-felt-muted);
  }

  b {
    font-size: 1.5rem;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatSigned } from '$lib/i18n/formats';
  import { hasHousePoints, houseTotal } from '$lib/rules/card/card';
  import { playerHue } from '../../colours';
  import type { PlayerCard } from '../card-state';

  /** A shared sheet's row of house points, each under its player's columns. */
  const { cards, onopen }: { cards: readonly PlayerCard[]; onopen: (seat: number) => void } =
    $props();
</script>

<div>
  <span>{t.housePoints.title()}</span>
  <span class="notes note clipped">
    {#each cards as { card }, seat (seat)}
      {#each card.house.filter(({ note }) => note) as { note }, at (at)}
        <bdi class="player" style:--hue={playerHue(seat)}>{note}</bdi>
      {/each}
    {/each}
  </span>
  {#each cards as { name, card }, seat (seat)}
    {#if hasHousePoints(card)}
      {const points = $derived(houseTotal(card))}
      <button
        class="player"
        style:--hue={playerHue(seat)}
        aria-label={t.card.owned({ words: t.housePoints.row({ points }), name })}
        aria-haspopup="dialog"
        onclick={() => onopen(seat)}
      >
        {formatSigned(points)}
      </button>
    {:else}
      <i></i>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    min-width: 0;
    height: var(--house-row);
    border-radius: 8px;
    background: var(--sunken);
  }

  span {
    min-width: 0;
    padding-inline-start: 8px;
    font-size: min(var(--label), var(--room-width) * 0.032);
    line-height: 1;
  }

  .notes {
    flex: 1 1 0;
    padding: 0;
    line-height: 1.4;
  }

  bdi {
    margin-inline-start: 0.75em;
  }

  .player {
    color: var(--player);
  }

  button,
  i {
    flex: none;
    width: var(--player-width);
    height: 100%;
    outline-offset: -3px;
    font-weight: 800;
  }
</style>

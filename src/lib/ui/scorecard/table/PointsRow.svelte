<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatSigned } from '$lib/i18n/formats';
  import { playerName } from '$lib/i18n/player-names';
  import { playerHue } from '../../colours';
  import type { PlayerCard } from '../card-state';
  import { pointsOf, pointsTitle, type PointsKind } from '../other-points';

  /** Points that belong to no box, each under its player's columns. */
  interface Props {
    kind: PointsKind;
    cards: readonly PlayerCard[];
    onopen: ((seat: number) => void) | undefined;
  }

  const { kind, cards, onopen }: Props = $props();
  const shared = $derived(cards.length > 1);
  const hue = (seat: number): string | undefined => (shared ? playerHue(seat) : undefined);
</script>

<div class={{ shared }}>
  <span class="clipped">{pointsTitle(kind)}</span>
  <span class="notes note clipped">
    {#each kind === 'house' ? cards : [] as { card }, seat (seat)}
      {#each card.house.filter(({ note }) => note) as { note }, at (at)}
        <bdi class={{ player: shared }} style:--hue={hue(seat)}>{note}</bdi>
      {/each}
    {/each}
  </span>
  {#each cards as { name, card }, seat (seat)}
    {const points = $derived(pointsOf(card, kind))}
    {#if points === undefined}
      <b></b>
    {:else if kind === 'house' && onopen}
      {const words = $derived(t.housePoints.row({ points }))}
      <button
        class={{ player: shared }}
        style:--hue={hue(seat)}
        aria-label={shared ? t.card.owned({ words, name }) : words}
        aria-haspopup="dialog"
        onclick={() => onopen(seat)}
      >
        {formatSigned(points)}
      </button>
    {:else}
      <b class={{ player: shared }} style:--hue={hue(seat)}>
        {formatSigned(points)}{#if shared}<span class="unseen">{playerName(name)}</span>{/if}
      </b>
    {/if}
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    min-width: 0;
    height: var(--points-row);
    padding-inline-start: 8px;
    border-radius: 8px;
    background: var(--sunken);
    font-size: var(--label);
  }

  .shared > span {
    font-size: min(var(--label), var(--room-width) * 0.032);
  }

  .notes {
    flex: 1 1 0;
  }

  bdi {
    margin-inline-start: 0.75em;
  }

  .player {
    color: var(--player);
  }

  button,
  b {
    flex: none;
    width: var(--player-width);
    outline-offset: -3px;
    font-size: var(--figure);
    font-weight: 800;
    line-height: var(--points-row);
    text-align: center;
    white-space: nowrap;
  }

  /* On one player's card, the whole row is the target. */
  div:not(.shared) button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { listedDate } from '$lib/features/challenge/daily/listed-date';
  import InColour from '$lib/features/records/InColour.svelte';
  import { t } from '$lib/i18n';
  import { formatDate, formatNumber } from '$lib/i18n/formats';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import { copyNumbers } from '$lib/state/copies';
  import type { HighScore } from '$lib/state/high-scores';

  const { scores }: { scores: readonly HighScore[] } = $props();

  function facts({ gameId, date, challenge, hinted }: HighScore): string {
    const copy = $copyNumbers.get(gameId);
    return [
      formatDate(listedDate(challenge, date)),
      hinted && t.highScores.withHints(),
      copy && t.copies.mark(copy),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ol class="panel plain-list">
  {#each scores as score (`${score.gameId} ${score.seat}`)}
    {const { rank, gameId, name, total } = $derived(score)}
    <li>
      <a href={address.game(gameId)}>
        <span class={['rank', { first: rank === 1 }]}>{formatNumber(rank)}</span>
        <span class="who">
          <InColour {name}><PlayerName {name} clipped /></InColour>
          <span class="note">{facts(score)}</span>
        </span>
        <b>{formatNumber(total)}</b>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0 var(--gap);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    gap: var(--gap);
    align-items: center;
    padding: 6px 0;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }

  .rank {
    flex: none;
    width: min(2em, 44px);
    border-radius: 1em;
    background: var(--sunken);
    line-height: 2;
    text-align: center;
  }

  .first {
    background: var(--gold);
    color: var(--on-gold);
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    min-width: 0;
  }

  b {
    font-size: 1.25rem;
  }
</style>

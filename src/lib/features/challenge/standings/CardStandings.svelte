<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatFacts, formatNumber } from '$lib/i18n/formats';
  import { firstOfEach } from '$lib/rules/lists';
  import { RULESETS } from '$lib/rules/rulesets';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import type { KnownCards } from './known-cards';
  import { marksOf, verdictWords } from './standing-words';
  import { rankedIn } from './standings';

  const { known }: { known: KnownCards } = $props();

  const { rules, standings } = $derived(known);
  const withRanks = $derived(rankedIn(standings).length > 1);
  const verdict = $derived(verdictWords(standings));
  const conflicts = $derived(
    firstOfEach(
      standings.filter(({ conflict }) => conflict),
      ({ card }) => card.player,
    ),
  );
  const top = $derived(Math.max(1, ...standings.map(({ card }) => card.total)));
</script>

{#if verdict}<p class="verdict">{verdict}</p>{/if}
<ol class={['plain-list', { withRanks }]} aria-label={t.challenge.outcome.totals()}>
  {#each standings as standing, at (at)}
    {const { card, own, rank, rounds } = $derived(standing)}
    {const marks = $derived(marksOf(RULESETS[rules], standing))}
    <li class={{ own }}>
      {#if withRanks}<span class="rank">{rank ? formatNumber(rank) : '–'}</span>{/if}
      <span class="who">
        {#if own}{t.challenge.outcome.you()}{:else}<PlayerName name={card.name} />{/if}
      </span>
      {#if rounds > 0}<b>{formatNumber(card.total)}</b>{/if}
      {#if marks.length > 0}<small>{formatFacts(marks)}</small>{/if}
      <i style:width="{(100 * card.total) / top}%"></i>
    </li>
  {/each}
</ol>
{#each conflicts as { card } (card.player)}
  <p role="alert">{t.challenge.outcome.conflict({ name: card.name })}</p>
{/each}

<style>
  .verdict {
    font-size: 1.125rem;
    font-weight: 800;
  }

  li {
    display: grid;
    grid-template-columns: 0 minmax(0, 1fr) auto;
    align-items: baseline;
  }

  .withRanks li {
    grid-template-columns: 1.5rem minmax(0, 1fr) auto;
  }

  li + li {
    margin-top: 8px;
  }

  .who {
    grid-column: 2;
    padding-inline-end: 8px;
  }

  .own .who {
    font-weight: 800;
  }

  small,
  i {
    grid-column: 2 / -1;
  }

  small,
  [role='alert'] {
    font-size: var(--small);
  }

  i {
    height: 6px;
    margin-top: 2px;
    border-radius: 3px;
    background: currentColor;
    opacity: 0.4;
    transition: width 0.4s var(--glide);
  }

  .own i {
    background: var(--gold);
    opacity: 1;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import type { Computers } from './computers';
  import { medalName } from './medal-words';
  import MedalIcon from './MedalIcon.svelte';
  import { MEDAL_FOR, STRONGEST_FIRST, type Medal } from './medals';

  /** Whom to beat for each medal. Their totals are given only once the player has finished. */
  const { computers, won }: { computers?: Computers; won?: Medal | null } = $props();
</script>

{#if computers?.status === 'failed'}
  <p>{t.challenge.daily.computersFailed()}</p>
{:else}
  <ul class="plain-list" aria-label={t.challenge.daily.beatThem()}>
    {#each [...STRONGEST_FIRST].reverse() as level (level)}
      <li class={[won !== undefined && (won === MEDAL_FOR[level] ? 'won' : 'not-won')]}>
        <MedalIcon medal={MEDAL_FOR[level]} />
        <span class="unseen">{medalName(MEDAL_FOR[level])}</span>
        <span>{t.levels[level]()}</span>
        {#if computers?.status === 'done'}
          <strong>{formatNumber(computers.cards[level].total)}</strong>
        {:else if computers}
          <span>{t.challenge.daily.computerPlaying()}</span>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    padding: 4px;
    border-radius: 10px;
    line-height: 1.2;
  }

  li,
  p {
    font-size: var(--small);
  }

  .not-won > :global(svg) {
    opacity: 0.45;
  }

  .won {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
    background: #ffc53d22;
  }
</style>

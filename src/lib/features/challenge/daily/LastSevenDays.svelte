<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import { dayDate, daysUpTo, type Day } from './calendar';
  import Icon from '$lib/ui/Icon.svelte';

  const { today, played }: { today: Day; played: ReadonlySet<Day> } = $props();

  const TICK = 'M6 12.5l4 4 8-9';
</script>

<ol class="plain-list" aria-label={t.challenge.daily.lastSevenDays()}>
  {#each daysUpTo(today, 7) as day (day)}
    {const date = $derived(formatDate(dayDate(day), 'long'))}
    <li>
      <span class={['mark', { played: played.has(day), today: day === today }]}>
        {#if played.has(day)}<Icon path={TICK} />{/if}
      </span>
      <span aria-hidden="true">{formatDate(dayDate(day), 'initial')}</span>
      <span class="unseen">
        {played.has(day)
          ? t.challenge.daily.played({ date })
          : t.challenge.daily.notPlayed({ date })}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: space-between;
  }

  li {
    position: relative;
    display: grid;
    gap: 2px;
    justify-items: center;
    color: var(--on-felt-muted);
    font-size: 0.8125rem;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid #fff5;
    border-radius: 9px;
  }

  .today {
    border: 2px dashed var(--gold);
  }

  .played {
    border: 2px solid var(--gold);
    background: var(--gold);
    color: var(--on-gold);
  }
</style>

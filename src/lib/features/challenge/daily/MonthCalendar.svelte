<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { firstWeekday, formatDate, formatFacts, formatNumber } from '$lib/i18n/formats';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, CLOCK, ONWARD, TICK } from '$lib/ui/icons';
  import { dayDate, daysOfMonth, monthFrom, type Day } from './calendar';
  import type { DayResults } from './day-results';
  import { medalName } from './medal-words';
  import MedalIcon from './MedalIcon.svelte';
  import { MEDAL_FOR, STRONGEST_FIRST } from './medals';

  interface Props {
    today: Day;
    results: DayResults;
    /** How many months before today's is on show. */
    back: number;
  }

  /** Each day's medal. A day that has come leads to its own screen. */
  let { today, results, back = $bindable() }: Props = $props();

  const first = $derived(monthFrom(today, -back));
  const days = $derived(daysOfMonth(first));
  const columnOf = (day: Day): number => 1 + ((dayDate(day).getDay() + 7 - firstWeekday()) % 7);
  const week = $derived(days.slice(0, 7).sort((a, b) => columnOf(a) - columnOf(b)));
  const medals = $derived([...results.values()].flatMap(({ medal }) => medal ?? []));

  function dayName(day: Day): string {
    const [result, date] = [results.get(day), formatDate(dayDate(day), 'long')];
    if (!result) return t.challenge.daily.notPlayed({ date });
    return formatFacts([
      t.challenge.daily.played({ date }),
      result.medal && medalName(result.medal),
      result.late && t.challenge.daily.late(),
    ]);
  }
</script>

<section class="panel stack">
  <header>
    <button
      class="icon-button"
      aria-label={t.challenge.daily.earlierMonth()}
      onclick={() => back++}
    >
      <Icon path={BACK} />
    </button>
    <h2 aria-live="polite">{formatDate(dayDate(first), 'month')}</h2>
    <button
      class="icon-button"
      aria-label={t.challenge.daily.laterMonth()}
      aria-disabled={back === 0}
      onclick={() => (back = Math.max(0, back - 1))}
    >
      <Icon path={ONWARD} />
    </button>
  </header>
  <div class="days">
    {#each week as day (day)}
      <span class="note" aria-hidden="true">{formatDate(dayDate(day), 'initial')}</span>
    {/each}
    {#each days as day, at (day)}
      {const result = $derived(results.get(day))}
      {#if day <= today || result}
        <a
          href={address.daily(day === today ? undefined : day)}
          class={{ done: result }}
          style:grid-column={columnOf(day)}
          aria-label={dayName(day)}
          aria-current={day === today ? 'date' : undefined}
        >
          {formatNumber(at + 1)}
          {#if result?.medal}
            <MedalIcon medal={result.medal} />
          {:else if result}
            <Icon path={TICK} />
          {/if}
          {#if result?.late}<i><Icon path={CLOCK} /></i>{/if}
        </a>
      {:else}
        <span class="to-come" style:grid-column={columnOf(day)} aria-hidden="true">
          {formatNumber(at + 1)}
        </span>
      {/if}
    {/each}
  </div>
  {#if days.some((day) => results.get(day)?.late)}
    <p class="note"><i><Icon path={CLOCK} /></i>{t.challenge.daily.late()}</p>
  {/if}
  <p class="note">{t.challenge.daily.pickADay()}</p>
  {#if medals.length > 0}
    <ul class="plain-list" aria-label={t.challenge.daily.yourMedals()}>
      {#each STRONGEST_FIRST.map((level) => MEDAL_FOR[level]) as medal (medal)}
        <li>
          <MedalIcon {medal} />
          {medalName(medal)}
          <b>{formatNumber(medals.filter((one) => one === medal).length)}</b>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding: 4px 6px var(--gap);
    text-align: center;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  [aria-disabled='true'] {
    opacity: 0.3;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    font-size: min(var(--small), 5vw);
  }

  a,
  .to-come {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    min-height: 50px;
    padding-block: 1px;
    border: 2px solid transparent;
    border-radius: 11px;
    background-clip: padding-box;
  }

  a {
    outline-offset: -2px;
    background-color: var(--paper);
    color: var(--ink);
    font-weight: 700;
    text-decoration: none;
  }

  .done {
    background-color: var(--accent-wash);
  }

  [aria-current] {
    border-color: var(--accent);
  }

  .to-come {
    color: var(--muted);
  }

  i {
    display: flex;
  }

  a i {
    position: absolute;
    inset-block-end: -2px;
    inset-inline-end: -2px;
    border-radius: 50%;
    background: var(--raised);
  }

  i > :global(svg) {
    width: 16px;
    height: 16px;
  }

  p,
  ul,
  li {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
  }

  ul {
    flex-wrap: wrap;
    column-gap: var(--gutter);
    font-size: var(--small);
  }
</style>

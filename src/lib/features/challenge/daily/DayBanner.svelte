<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate, formatFacts } from '$lib/i18n/formats';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Banner from '../Banner.svelte';
  import { dayDate, type Day } from './calendar';
  import ComputerTotals from './ComputerTotals.svelte';
  import type { DayResults } from './day-results';
  import { chatLines, streakWords } from './day-words';
  import { medalName } from './medal-words';
  import MedalIcon from './MedalIcon.svelte';
  import ShareDay from './ShareDay.svelte';
  import { streakOf } from './streak';

  interface Props {
    day: Day;
    today: Day;
    results: DayResults;
    /** Whether the first attempt is still to be played, or under way. */
    open: boolean;
  }

  /** What there is to win on a day, or what was won. */
  const { day, today, results, open }: Props = $props();

  const result = $derived(results.get(day));
  const lines = $derived(chatLines(results, day));
  const { current, longest } = $derived(streakOf(results, today));

  let sharing = $state(false);
</script>

<Banner>
  <h2>{formatDate(dayDate(day), 'long')}</h2>
  {#if result && result.total !== null}
    <p class="result">
      {#if result.medal}<MedalIcon medal={result.medal} />{/if}
      {formatFacts([
        t.challenge.daily.points({ total: result.total }),
        result.medal && medalName(result.medal),
      ])}
    </p>
  {:else if open}
    <p class="about">{t.challenge.daily.about()} {t.challenge.daily.beatThem()}</p>
    <ComputerTotals />
  {/if}
  {#if day !== today}
    {#if result}<p><b>{streakWords(results, day)}</b></p>{/if}
  {:else if longest > 0}
    <p>
      <b>{t.challenge.daily.streak({ days: current })}</b>
      {#if longest > current}· {t.challenge.daily.longestStreak({ days: longest })}{/if}
    </p>
  {/if}
  {#if lines}
    <button class="button primary" aria-haspopup="dialog" onclick={() => (sharing = true)}>
      {t.common.share()}
    </button>
  {/if}
</Banner>

{#if sharing}
  <Dialog title={t.challenge.daily.yourResult()} onclose={() => (sharing = false)}>
    <ShareDay {lines} />
  </Dialog>
{/if}

<style>
  .about {
    font-size: var(--small);
  }

  .result {
    --medal: 44px;
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
    font-size: 1.125rem;
    font-weight: 800;
  }
</style>

<script lang="ts">
  import { formatFacts } from '$lib/i18n/formats';
  import type { Day } from './calendar';
  import { dayResults, settleDay } from './day-results';
  import { streakWords } from './day-words';
  import { medalName } from './medal-words';

  /** A day's medal and streak, at the end of its game. */
  const { day }: { day: Day } = $props();

  const result = $derived($dayResults?.get(day));

  $effect(() => {
    if (result && !result.settled) void settleDay(result);
  });
</script>

{#if $dayResults && result}
  <p>{formatFacts([result.medal && medalName(result.medal), streakWords($dayResults, day)])}</p>
{/if}

<style>
  p {
    color: var(--gold);
    font-weight: 700;
  }
</style>

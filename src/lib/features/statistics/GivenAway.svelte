<script lang="ts">
  import { t } from '$lib/i18n';
  import { strategyFailureSentence } from '$lib/i18n/advice-words';
  import { RECENT_GAMES } from './habit';
  import HabitPanel from './HabitPanel.svelte';
  import LossesTrend from './LossesTrend.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { givenAway } from './given-away';
  import type { PlayerResult } from '$lib/features/records/results';
  import { lossesTrend, meanLosses } from './trends';
  import { untrack } from 'svelte';

  const { results }: { results: readonly PlayerResult[] } = $props();

  // The list is read again whenever the window wakes. Only other games should restart the work.
  const identity = $derived(
    results.map(({ game, seat }) => [game.id, game.finishedAt, seat]).join(),
  );
  const work = $derived(givenAway(identity ? untrack(() => results) : []));

  // The habit is named once, and does not change while the recent games come in.
  const recentAreIn = $derived(
    !!$work && ($work.waiting === 0 || $work.reviewed.length >= RECENT_GAMES),
  );
</script>

{#if $work && recentAreIn && $work.reviewed.length > 0}<HabitPanel results={$work.reviewed} />{/if}

<section class="panel stack">
  <h2>{t.statistics.givenAway.title()}</h2>
  {#if results.length === 0}
    <p>{t.statistics.givenAway.needsGame()}</p>
  {:else if $work}
    {const { reviewed, waiting, failure } = $derived($work)}
    {#if failure}
      <p class="error" role="alert">
        {t.statistics.givenAway.failed({ count: waiting })}
        {strategyFailureSentence(failure)}
      </p>
    {:else if waiting > 0}
      <Progress
        label={t.statistics.givenAway.reviewing({ count: waiting })}
        share={1 - waiting / results.length}
      />
    {/if}
    {#if reviewed.length > 0}
      <LossesTrend steps={lossesTrend(reviewed)} average={meanLosses(reviewed)} />
    {/if}
  {/if}
</section>

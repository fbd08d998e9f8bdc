<script lang="ts">
  import { t } from '$lib/i18n';
  import { strategyFailureSentence } from '$lib/i18n/advice-words';
  import type { StrategyFailure } from '$lib/strategy/failure';
  import type { Habit } from '$lib/strategy/teaching/habits';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import { costliestHabit, practicePositions } from './habit';
  import PracticeDialog from './PracticeDialog.svelte';
  import type { ReviewedResult } from './trends';

  const { results }: { results: readonly ReviewedResult[] } = $props();

  const costliest = $derived(costliestHabit(results));
  let loading = $state(false);
  let failure: StrategyFailure | null = $state(null);
  let positions: readonly JudgedDecision[] = $state.raw([]);

  async function practise(habit: Habit): Promise<void> {
    if (loading) return;
    [loading, failure] = [true, null];
    const found = await practicePositions(results, habit);
    loading = false;
    if (found.ok) positions = found.value;
    else failure = found.error;
  }
</script>

<section class="panel stack">
  <h2>{t.statistics.habit.title()}</h2>
  {#if costliest}
    {const { habit, games, times, points } = $derived(costliest)}
    <p><b>{t.statistics.habit.name[habit]()}</b> {t.statistics.habit.tip[habit]()}</p>
    <p class="note">
      {t.statistics.habit.times({ times, games })}
      {t.statistics.habit.cost({ points: Math.round(points) })}
    </p>
    <button class="button primary" aria-disabled={loading} onclick={() => practise(habit)}>
      {t.statistics.habit.practise()}
    </button>
    {#if failure}<p class="error" role="alert">{strategyFailureSentence(failure)}</p>{/if}
  {:else}
    <p>{t.statistics.habit.none()}</p>
  {/if}
</section>

{#if positions.length > 0}<PracticeDialog {positions} onclose={() => (positions = [])} />{/if}

<style>
  b {
    display: block;
    color: var(--accent);
    font-size: 1.1875rem;
    line-height: 1.25;
  }
</style>

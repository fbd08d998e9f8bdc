<script lang="ts">
  import { page } from '$app/state';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import Page from '$lib/ui/Page.svelte';
  import { attemptsFor } from '../attempts/attempts';
  import ChallengeBody from '../ChallengeBody.svelte';
  import { knownCards } from '../standings/known-cards';
  import { dailyDice, dailySeed, dayOfSeed } from './daily-seed';
  import DayBanner from './DayBanner.svelte';
  import { dayResults, isLate, settleDay } from './day-results';
  import MonthCalendar from './MonthCalendar.svelte';
  import { today } from './today';

  const asked = $derived(dayOfSeed(dailySeed(page.url.searchParams.get('day') ?? '')));
  // A day to come is shown only if a link from further east has already had it played.
  const day = $derived(asked && (asked < $today || $dayResults?.has(asked)) ? asked : $today);
  const dice = $derived(dailyDice(day));
  const attempts = $derived(attemptsFor(dice));
  const known = $derived(knownCards(dice));

  let monthsBack = $state(0);

  // Days from before there were medals get theirs one at a time, while this screen is on show.
  $effect(() => {
    const unsettled = [...($dayResults?.values() ?? [])].find(({ settled }) => !settled);
    if (unsettled) void settleDay(unsettled);
  });
</script>

<Page title={t.challenge.daily.title()} back={day === $today ? address.home() : address.daily()}>
  {#if $dayResults && $attempts && $known}
    {const results = $derived($dayResults)}
    {const { played, unfinished } = $derived($attempts)}
    {const open = $derived(!played || unfinished?.challenge?.practice === false)}
    {const startedAt = $derived(unfinished?.rolled ? unfinished.startedAt : Date.now())}
    <DayBanner {day} today={$today} {results} {open} />
    {#if open && isLate(day, startedAt, Date.now())}
      <p class="panel">{t.challenge.daily.missed()}</p>
    {/if}
    <ChallengeBody known={$known} attempts={$attempts}>
      {#if day === $today}<MonthCalendar today={$today} {results} bind:back={monthsBack} />{/if}
    </ChallengeBody>
  {/if}
</Page>

<script lang="ts">
  import { goto } from '$app/navigation';
  import Banner from '$lib/components/challenge/Banner.svelte';
  import { daysWords, dayWords } from '$lib/components/challenge/day-words';
  import PasteLink from '$lib/components/challenge/PasteLink.svelte';
  import Week from '$lib/components/challenge/Week.svelte';
  import Page from '$lib/components/Page.svelte';
  import { DAILY_RULES, dailySeed, streakOf } from '$lib/rules/daily';
  import { attemptsFor } from '$lib/stores/challenges';
  import { playedDays, today } from '$lib/stores/daily';
  import Attempt from '../challenge/Attempt.svelte';

  const invitation = $derived({ rules: DAILY_RULES, seed: dailySeed($today), rival: null });
  const attempts = $derived(attemptsFor(invitation));
</script>

<Page title="Daily challenge">
  {#if $playedDays && $attempts}
    {const { current, longest } = $derived(streakOf($playedDays, $today))}
    <Banner>
      <h2>{dayWords($today)}</h2>
      <p>One game of Triple, with the same dice for everybody.</p>
      <Week today={$today} played={$playedDays} />
      {#if longest > 0}
        <p>
          <strong>Streak: {daysWords(current)}</strong>{longest > current
            ? ` · best ${longest}`
            : ''}
        </p>
      {/if}
    </Banner>
    <Attempt {invitation} attempts={$attempts} />
    <PasteLink onfound={(code) => goto(`./challenge#${code}`)} />
  {/if}
</Page>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import Banner from '../Banner.svelte';
  import { dayDate } from './calendar';
  import { streakOf } from './streak';
  import LastSevenDays from './LastSevenDays.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { DAILY_RULES, dailySeed } from './daily-seed';
  import { attemptsFor } from '../attempts/attempts';
  import { playedDays } from './played-days';
  import { today } from './today';
  import ChallengeBody from '../ChallengeBody.svelte';
  import { expertRecord } from './expert-record';
  import { knownCards } from '../standings/known-cards';

  const dice = $derived({ rules: DAILY_RULES, seed: dailySeed($today) });
  const attempts = $derived(attemptsFor(dice));
  const known = $derived(knownCards(dice));
</script>

<Page title={t.challenge.daily.title()} back={address.home()}>
  {#if $playedDays && $attempts && $known && $expertRecord}
    {const { current, longest } = $derived(streakOf($playedDays, $today))}
    {const { won, tied, lost } = $derived($expertRecord)}
    <Banner>
      <h2>{formatDate(dayDate($today), 'long')}</h2>
      <p>{t.challenge.daily.about()}</p>
      <LastSevenDays today={$today} played={$playedDays} />
      {#if longest > 0}
        <p>
          <b>{t.challenge.daily.streak({ days: current })}</b>
          {#if longest > current}· {t.challenge.daily.longestStreak({ days: longest })}{/if}
        </p>
      {/if}
      {#if won + tied + lost > 0}<p>{t.challenge.daily.record({ won, tied, lost })}</p>{/if}
    </Banner>
    <ChallengeBody known={$known} attempts={$attempts} />
  {/if}
</Page>

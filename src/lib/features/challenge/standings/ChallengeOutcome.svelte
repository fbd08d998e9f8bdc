<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import type { Challenge } from '$lib/rules/game/game';
  import { dayDate } from '../daily/calendar';
  import { streakOf } from '../daily/streak';
  import CardStandings from './CardStandings.svelte';
  import { playedDays } from '../daily/played-days';
  import type { ChallengeResult } from './result';
  import { today } from '../daily/today';

  interface Props {
    challenge: Challenge | null;
    result: ChallengeResult;
    onshare: () => void;
    onadd: () => void;
  }

  /** The end of a game for one, beside the other cards with its dice. */
  const { challenge, result, onshare, onadd }: Props = $props();
  const streak = $derived($playedDays ? streakOf($playedDays, $today).current : 0);
</script>

<section class="stack">
  <h2>
    {challenge?.date
      ? t.challenge.outcome.dailyTitle({ date: formatDate(dayDate(challenge.date), 'long') })
      : t.challenge.outcome.title()}
  </h2>
  <CardStandings known={result} expert={result.expert} />
  {#if challenge?.practice}
    <p>{t.challenge.outcome.practice()}</p>
  {:else if challenge?.date && streak > 0}
    <p><b>{t.challenge.daily.streak({ days: streak })}</b></p>
  {/if}
  <div class="row">
    <button class="button" onclick={onshare}>{t.challenge.send.results()}</button>
    <button class="button" onclick={onadd}>{t.challenge.open.addCards()}</button>
  </div>
</section>

<style>
  section {
    gap: 8px;
    padding: var(--gap) 14px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: #0003;
  }

  h2 {
    color: var(--on-felt-muted);
    font-size: var(--small);
  }

  b {
    color: var(--gold);
  }
</style>

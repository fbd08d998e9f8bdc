<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import type { Challenge } from '$lib/rules/game/game';
  import { dayDate } from '../daily/calendar';
  import ComputerTotals from '../daily/ComputerTotals.svelte';
  import DayOutcome from '../daily/DayOutcome.svelte';
  import MatchScore from '../match/MatchScore.svelte';
  import { nextStep } from '../match/next-step';
  import CardStandings from './CardStandings.svelte';
  import type { ChallengeResult } from './result';

  interface Props {
    challenge: Challenge | null;
    result: ChallengeResult;
    /** What went well in the player's own game; empty for nothing. */
    praise: string;
    onadd: () => void;
  }

  /** The end of a game for one, beside the other cards with its dice. */
  const { challenge, result, praise, onadd }: Props = $props();

  const aloneOnDay = $derived(!!challenge?.date && result.standings.every(({ own }) => own));
  const waiting = $derived(result.inMatch && nextStep(result) === 'add');
</script>

<section class="stack">
  {#if challenge?.date}
    <h2>
      {t.challenge.outcome.dailyTitle({ date: formatDate(dayDate(challenge.date), 'long') })}
    </h2>
  {/if}
  <CardStandings known={result} />
  {#if challenge?.date}
    <ComputerTotals computers={result.computers} won={result.medals?.medal} />{/if}
  <MatchScore match={result.match} />
  {#if praise}<p class="praise">{praise}</p>{/if}
  {#if challenge?.practice}
    <p>{t.challenge.outcome.practice()}</p>
  {:else if challenge?.date}
    <DayOutcome day={challenge.date} />
  {/if}
  {#if !aloneOnDay}
    <button class={['button', { primary: waiting }]} onclick={onadd}>
      {t.challenge.open.addCards()}
    </button>
  {/if}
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

  .praise {
    white-space: pre-line;
    font-size: var(--small);
    color: var(--gold);
  }
</style>

<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import CardStandings from './CardStandings.svelte';
  import ShareDialog from '../exchange/ShareDialog.svelte';
  import { computersOn, letComputersPlay } from '../daily/computers';
  import ComputerTotals from '../daily/ComputerTotals.svelte';
  import { dayOfSeed } from '../daily/daily-seed';
  import { dayResults } from '../daily/day-results';
  import MatchButtons from '../match/MatchButtons.svelte';
  import { isInMatch } from '../match/matches';
  import { sendWords } from './headline';
  import type { KnownCards } from './known-cards';
  import type { Attempts } from '$lib/state/attempts';

  const { known, attempts }: { known: KnownCards; attempts: Attempts } = $props();

  const { rules, seed } = $derived(known);
  const finishedId = $derived(attempts.counted?.id);
  const computers = $derived(computersOn({ rules, seed }));
  const day = $derived(dayOfSeed(seed));
  $effect(() => {
    if (finishedId) void letComputersPlay({ rules, seed });
  });

  let sharing = $state(false);
  const onsend = (): void => void (sharing = true);
</script>

<section class="panel stack">
  <h2>{t.challenge.outcome.standings()}</h2>
  <CardStandings {known} />
  {#if finishedId && $computers.status !== 'absent'}
    <ComputerTotals computers={$computers} won={day ? $dayResults?.get(day)?.medal : undefined} />
  {/if}
  {#if isInMatch(known) && attempts.played && !attempts.unfinished}
    <MatchButtons {known} {onsend} go={goto} />
  {:else}
    <button class="button" onclick={onsend}>{sendWords(known.standings)}</button>
  {/if}
  {#if finishedId}
    <a class="button" href={address.game(finishedId)}>{t.challenge.attempt.seeCard()}</a>
  {/if}
</section>

{#if sharing}<ShareDialog dice={known} sends="results" onclose={() => (sharing = false)} />{/if}

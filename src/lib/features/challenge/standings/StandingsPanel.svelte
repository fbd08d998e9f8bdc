<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import CardStandings from './CardStandings.svelte';
  import ShareDialog from '../exchange/ShareDialog.svelte';
  import { expertPlays } from '../daily/expert';
  import type { KnownCards } from './known-cards';
  import type { Attempts } from '$lib/state/attempts';

  const { known, attempts }: { known: KnownCards; attempts: Attempts } = $props();

  const { rules, seed } = $derived(known);
  const finishedId = $derived(attempts.counted?.id);
  const expert = $derived(finishedId ? expertPlays({ rules, seed }) : undefined);

  let sharing = $state(false);
</script>

<section class="panel stack">
  <h2>{t.challenge.outcome.standings()}</h2>
  <CardStandings {known} expert={$expert} />
  <div class="row">
    {#if finishedId}
      <a class="button" href={address.game(finishedId)}>{t.challenge.attempt.seeCard()}</a>
    {/if}
    <button class="button" onclick={() => (sharing = true)}>{t.challenge.send.results()}</button>
  </div>
</section>

{#if sharing}<ShareDialog dice={known} sends="results" onclose={() => (sharing = false)} />{/if}

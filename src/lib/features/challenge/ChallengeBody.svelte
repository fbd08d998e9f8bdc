<script lang="ts">
  import { t } from '$lib/i18n';
  import AttemptForm from './attempts/AttemptForm.svelte';
  import JoinPanel from './exchange/JoinPanel.svelte';
  import type { KnownCards } from './standings/known-cards';
  import StandingsPanel from './standings/StandingsPanel.svelte';
  import type { Attempts } from '$lib/state/attempts';

  /** What an invitation, a friend's challenge and the daily all have. What to do next comes first. */
  const { known, attempts }: { known: KnownCards; attempts: Attempts } = $props();

  const anyPlay = $derived(known.standings.some(({ rounds }) => rounds > 0));
  const done = $derived(attempts.played && !attempts.unfinished);
</script>

{#if !done}<AttemptForm dice={known} {attempts} />{/if}
{#if anyPlay || known.standings.length > 1}<StandingsPanel {known} {attempts} />{/if}
<JoinPanel title={t.challenge.open.addCards()} />
{#if done}<AttemptForm dice={known} {attempts} />{/if}

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import AttemptForm from './attempts/AttemptForm.svelte';
  import JoinPanel from './exchange/JoinPanel.svelte';
  import type { KnownCards } from './standings/known-cards';
  import StandingsPanel from './standings/StandingsPanel.svelte';
  import type { Attempts } from '$lib/state/attempts';

  interface Props {
    known: KnownCards;
    attempts: Attempts;
    /** It follows the standings. */
    children?: Snippet;
  }

  /** What an invitation, a friend's challenge and the daily all have. What to do next comes first. */
  const { known, attempts, children }: Props = $props();

  const anyPlay = $derived(known.standings.some(({ rounds }) => rounds > 0));
  const compared = $derived(anyPlay || known.standings.length > 1);
  const done = $derived(attempts.played && !attempts.unfinished);
</script>

{#if !done}<AttemptForm dice={known} {attempts} />{/if}
{#if compared}<StandingsPanel {known} {attempts} />{/if}
{@render children?.()}
{#if compared}<JoinPanel title={t.challenge.open.addCards()} />{/if}
{#if done}<AttemptForm dice={known} {attempts} />{/if}

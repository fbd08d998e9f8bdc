<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Match } from './match';
  import Wins from './Wins.svelte';

  /** The score in games, once one has been decided. */
  const { match }: { match: Match | undefined } = $props();
</script>

{#if match && (match.ownWins > 0 || match.friends.some(({ wins }) => wins > 0))}
  <p>{t.challenge.match.score()} <Wins {match} /></p>
{/if}

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import type { Match } from './match';

  /** "You 2 · Ben 1". The figures are bold, or "Player 2" with 1 would read as one number. */
  const { match }: { match: Match } = $props();
</script>

{t.challenge.outcome.you()}
<b>{formatNumber(match.ownWins)}</b>{#each match.friends as { player, name, wins } (player)}
  &nbsp;· <PlayerName {name} />
  <b>{formatNumber(wins)}</b>
{/each}

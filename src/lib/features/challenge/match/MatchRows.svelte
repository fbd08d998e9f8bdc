<script lang="ts">
  import { t } from '$lib/i18n';
  import Folded from '$lib/ui/Folded.svelte';
  import type { Match } from './match';
  import { isLive, matches } from './matches';
  import MatchRow from './MatchRow.svelte';

  /** A row for each live match. `withOlder` adds the rest, folded. */
  const { withOlder = false }: { withOlder?: boolean } = $props();

  const older = $derived($matches?.filter((match) => !isLive(match)) ?? []);
</script>

{#snippet rows(shown: readonly Match[])}
  {#each shown as match (match.next.rules + match.next.seed)}<MatchRow {match} />{/each}
{/snippet}

{@render rows($matches?.filter(isLive) ?? [])}
{#if withOlder && older.length > 0}
  <Folded title={t.challenge.match.older()}>{@render rows(older)}</Folded>
{/if}

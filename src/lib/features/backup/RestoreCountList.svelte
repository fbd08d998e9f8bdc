<script lang="ts">
  import { t } from '$lib/i18n';
  import Marked from '$lib/ui/Marked.svelte';
  import type { RestoreCounts } from '$lib/state/restoring';

  const { counts }: { counts: RestoreCounts } = $props();

  const KINDS = ['added', 'continued', 'parted', 'challenges', 'quarantined'] as const;
</script>

<ul>
  {#each KINDS.filter((kind) => counts[kind] > 0) as kind (kind)}
    <li><Marked text={t.backup.counts[kind]({ count: counts[kind] })} /></li>
  {/each}
  {#if counts.settings}<li><Marked text={t.backup.counts.settings()} /></li>{/if}
</ul>
{#if counts.present > 0}
  <p class="note">{t.backup.counts.present({ count: counts.present })}</p>
{/if}

<style>
  ul {
    padding-inline-start: 1.25rem;
  }

  li::marker {
    color: var(--accent);
  }
</style>

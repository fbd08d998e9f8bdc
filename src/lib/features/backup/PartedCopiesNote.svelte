<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { partedCopies } from '$lib/state/copies';
  import Marked from '$lib/ui/Marked.svelte';

  // Home lists only unfinished games, so no other is mentioned.
  const games = $derived(
    ($partedCopies ?? []).filter((copies) => copies.some(({ finishedAt }) => finishedAt === null)),
  );
</script>

{#if games.length > 0}
  <section class="panel stack">
    <p><Marked text={t.copies.note({ count: games.length })} /></p>
    <a class="button" href={address.backup()}>{t.copies.choose()}</a>
  </section>
{/if}

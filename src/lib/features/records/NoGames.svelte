<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { joinSentences } from '$lib/i18n/formats';
  import { storageFailureSentence } from '$lib/i18n/storage-words';
  import { readFailure } from '$lib/state/live-reading';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

{#if $readFailure}
  <p class="panel" role="alert">
    {joinSentences(t.history.unreadable(), storageFailureSentence($readFailure))}
  </p>
{:else}
  <section class="panel stack">
    <h2>{t.history.noGames()}</h2>
    <p>{@render children()}</p>
    <a class="button primary" href={address.setup()}>{t.common.newGame()}</a>
  </section>
{/if}

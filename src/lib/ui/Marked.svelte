<script lang="ts">
  import type { MarkedText } from '$lib/i18n/marks';

  /** A message that may have `<b>` or `<a>` in it. `href` is where its link leads. */
  const { text, href }: { text: MarkedText; href?: string } = $props();
</script>

{#each typeof text === 'string' ? [{ text, tag: undefined }] : text as run, at (at)}
  {#if run.tag === 'b'}<b>{run.text}</b>{:else if run.tag === 'a'}<a {href}>
      {run.text}
    </a>{:else}{run.text}{/if}
{/each}

<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { address } from '$lib/features/addresses';
  import { replaceScreen } from '$lib/platform/history';
  import { codeOf, type Link } from '../link/link';
  import OpenLink from './OpenLink.svelte';

  /** Scanning and pasting as part of a screen. A link leads to its standings. */
  const { title }: { title: string } = $props();

  async function onopened(link: Link): Promise<void> {
    // One link after another is one visit, so that Back does not go through them all.
    const go = page.url.hash ? replaceScreen : goto;
    await go(address.challenge(codeOf(link)), { keepFocus: true });
    scrollTo({ top: 0 });
  }
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <OpenLink {onopened} />
</section>

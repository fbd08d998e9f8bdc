<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { BACK } from './icons';

  interface Props {
    title: string;
    /** Where it differs from the window's title. */
    heading?: string;
    /** The address of the screen above this one. */
    back: string;
    underHeader?: Snippet;
    children: Snippet;
  }

  const { title, heading = title, back, underHeader, children }: Props = $props();
</script>

<svelte:head><title>{t.ui.pageTitle({ title })}</title></svelte:head>

<header class="felt">
  <a class="icon-button" href={back} aria-label={t.common.back()}><Icon path={BACK} /></a>
  <h1>{heading}</h1>
</header>
{@render underHeader?.()}
<main class="stack">{@render children()}</main>

<style>
  header,
  main {
    --side: max(var(--gutter), 50% - 18rem, env(safe-area-inset-left), env(safe-area-inset-right));
  }

  header {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    padding: calc(4px + env(safe-area-inset-top)) calc(var(--side) - 12px) 4px;
  }

  h1 {
    min-width: 0;
  }

  main {
    gap: 20px;
    padding: var(--gutter) var(--side) calc(var(--gutter) + env(safe-area-inset-bottom));
  }

  /* Keeps whatever has the focus clear of the header, and of a button at the foot. */
  :global(html) {
    scroll-padding-block: 5rem;
  }
</style>

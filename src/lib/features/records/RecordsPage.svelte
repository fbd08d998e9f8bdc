<script lang="ts">
  import { page } from '$app/state';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { replaceScreen } from '$lib/platform/history';
  import Page from '$lib/ui/Page.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  const tabs = $derived([
    { href: address.highScores(), title: t.highScores.title() },
    { href: address.history(), title: t.history.title() },
    { href: address.statistics(), title: t.statistics.title() },
  ]);
  const shown = $derived(tabs.find(({ href }) => page.route.id?.endsWith(href.slice(1))));

  /** A tab takes the place of the last one, so that Back leads Home from any of them. */
  function turnTo(event: MouseEvent, href: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void replaceScreen(href, { keepFocus: true });
  }
</script>

<Page title={shown?.title ?? ''} heading={t.home.records()} back={address.home()}>
  {#snippet underHeader()}
    <nav class="felt" aria-label={t.home.records()}>
      {#each tabs as { href, title } (href)}
        <a
          {href}
          aria-current={href === shown?.href && 'page'}
          onclick={(event) => turnTo(event, href)}
        >
          {title}
        </a>
      {/each}
    </nav>
  {/snippet}
  <h2 class="unseen">{shown?.title}</h2>
  {@render children()}
</Page>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    padding-inline: max(4px, 50% - 18rem, env(safe-area-inset-left), env(safe-area-inset-right));
  }

  a {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--target);
    padding-inline: 4px;
    border-radius: 12px 12px 0 0;
    outline-offset: -4px;
    color: var(--on-felt-muted);
    font-size: min(1rem, 0.4rem + 2.5vw);
    font-weight: 700;
    text-decoration: none;
  }

  [aria-current='page'] {
    --focus: var(--ink);
    background: var(--paper);
    color: var(--ink);
  }

  @media (forced-colors: active) {
    [aria-current='page'] {
      text-decoration: underline;
    }
  }
</style>

<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    icon: string;
    text: string;
    note?: string;
    /** Puts the picture above the words, so that three fit in a row. */
    small?: boolean;
    /** A badge, which places itself. */
    children?: Snippet;
  }

  const { href, icon, text, note, small = false, children }: Props = $props();
</script>

<a class={['panel', { small }]} {href}>
  <Icon path={icon} /><span>
    {text}
    {#if note}<small class="note">{note}</small>{/if}
  </span>
  {@render children?.()}
</a>

<style>
  a {
    position: relative;
    display: flex;
    flex: 1 1 8.5rem;
    gap: 8px;
    align-items: center;
    min-width: 0;
    min-height: clamp(56px, 9vh, 76px);
    padding-block: 6px;
    padding-inline: var(--gap) 8px;
    font-weight: 700;
    text-decoration: none;
  }

  .small {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    justify-content: center;
    padding-inline: 6px;
    font-size: var(--small);
    text-align: center;
  }

  span {
    color: var(--ink);
    line-height: 1.15;
  }

  small {
    display: block;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { MENU } from '$lib/ui/icons';

  const { onmenu, children }: { onmenu: () => void; children: Snippet } = $props();
</script>

<div class="felt">
  {@render children()}
  <button
    class="icon-button"
    aria-label={t.menu.open()}
    aria-haspopup="dialog"
    aria-keyshortcuts="M"
    onclick={onmenu}
  >
    <Icon path={MENU} />
  </button>
</div>

<style>
  div {
    display: flex;
    grid-area: header;
    align-items: center;
    min-width: 0;
  }

  button {
    height: var(--bar, var(--target));
    outline-offset: -4px;
  }
</style>

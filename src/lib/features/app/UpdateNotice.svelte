<script lang="ts">
  import { t } from '$lib/i18n';
  import Notice from '$lib/ui/Notice.svelte';
</script>

<aside role="status">
  <Notice>
    <p>{t.home.updateReady()}</p>
    <button class="button" onclick={() => location.reload()}>{t.home.update()}</button>
  </Notice>
</aside>

<style>
  aside {
    position: fixed;
    inset-block-start: calc(4px + env(safe-area-inset-top));
    inset-inline: var(--target);
    z-index: 5;
    pointer-events: none;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { hasUnsaved } from '$lib/state/unsaved';
  import ErrorPage from '$lib/ui/ErrorPage.svelte';

  const { home }: { home: string } = $props();

  let unreachable = $state(false);

  // Only a reload makes a browser forget a failed import. Offline, it would take the whole app away.
  async function reloadIfOnline(): Promise<void> {
    unreachable = false;
    const response = await fetch(home, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
    if (response?.ok) location.reload();
    else unreachable = true;
  }
</script>

<ErrorPage title={t.app.notLoaded()} text={t.app.needsConnection()} {home}>
  {#if !hasUnsaved()}
    <button class="button" onclick={reloadIfOnline}>{t.common.tryAgain()}</button>
  {/if}
  {#if unreachable}<p role="alert">{t.app.stillUnreachable()}</p>{/if}
</ErrorPage>

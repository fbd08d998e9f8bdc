<script lang="ts">
  import { t } from '$lib/i18n';
  import { canInstall, install, isInstalled, isIos } from '$lib/platform/install';
  import { offlineState } from '$lib/platform/offline';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Marked from '$lib/ui/Marked.svelte';

  // iOS has no install prompt that a button could open.
  const byHand = $derived(
    isIos() && !isInstalled() && $offlineState !== 'insecure' && $offlineState !== 'unsupported',
  );
  let explaining = $state(false);
</script>

<footer>
  <p class="note" role="status">{t.home.offline[$offlineState]()}</p>
  {#if $canInstall || byHand}
    <button onclick={() => ($canInstall ? install() : (explaining = true))}>
      {t.home.install()}
    </button>
  {/if}
</footer>

{#if explaining}
  <Dialog title={t.home.iosTitle()} onclose={() => (explaining = false)}>
    <p><Marked text={t.home.iosSteps()} /></p>
  </Dialog>
{/if}

<style>
  footer {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: space-around;
    text-align: center;
  }

  button {
    min-height: var(--target);
    color: var(--accent);
    font-weight: 700;
    line-height: 1.15;
    text-decoration: underline;
  }
</style>

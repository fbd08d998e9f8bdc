<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { storageFailureSentence } from '$lib/i18n/storage-words';
  import Marked from '$lib/ui/Marked.svelte';
  import IosNote from './IosNote.svelte';
  import { isIos } from '$lib/platform/install';
  import { readFailure } from '$lib/state/live-reading';
  import { changeSettings, settings } from '$lib/state/settings';
  import { reloadForStorage, reloadIsSafe } from '$lib/state/unsaved';
  import { checkGamesSoon, quarantineCounts } from '$lib/state/quarantine';

  const { damaged, newer } = $derived($quarantineCounts ?? { damaged: 0, newer: 0 });

  $effect(checkGamesSoon);
</script>

{#if $readFailure}
  <p class="panel" role="alert">
    <b>{t.storageNotes.unreadable()}</b>
    {storageFailureSentence($readFailure)}
    {t.storageNotes.canStillPlay()}
  </p>
  {#if $readFailure === 'broken' && $reloadIsSafe}
    <button class="button" onclick={reloadForStorage}>{t.storageNotes.reload()}</button>
  {/if}
{/if}
{#if damaged > $settings.setAsideSeen}
  <section class="panel stack">
    <p><Marked text={t.storageNotes.damaged({ count: damaged })} /></p>
    <div class="row">
      <a class="button" href={address.backup()}>{t.storageNotes.seeDamaged()}</a>
      <button class="button" onclick={() => changeSettings({ setAsideSeen: damaged })}>
        {t.storageNotes.dismiss()}
      </button>
    </div>
  </section>
{/if}
{#if newer > 0}
  <p class="panel">
    <Marked text={t.storageNotes.newer({ count: newer })} />
  </p>
{/if}
{#if isIos() && !$settings.iosNoteSeen}
  <IosNote onseen={() => changeSettings({ iosNoteSeen: true })} />
{/if}

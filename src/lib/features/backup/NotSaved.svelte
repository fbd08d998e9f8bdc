<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatPercent } from '$lib/i18n/formats';
  import { storageFailureSentence } from '$lib/i18n/storage-words';
  import { EVERYTHING, onChange } from '$lib/state/tabs';
  import { reloadForStorage, reloadIsSafe, type StorageFailure } from '$lib/state/unsaved';
  import { page } from '$app/state';
  import NotSavedNotice from './NotSavedNotice.svelte';
  import { makeBackup, saveBackup, type MadeBackup } from '$lib/state/backup';

  const { failure }: { failure: StorageFailure } = $props();

  /** After this the failure is shown again: further moves are not in the file. */
  const OUTCOME_MS = 8000;

  let outcome = $state('');
  let busy = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Made but not saved. A share sheet opens only just after a tap, so the next tap need not wait. */
  let ready: MadeBackup | undefined;

  // A move outdates it. Failed reads say EVERYTHING every few seconds, and do not.
  $effect(() => onChange((topic) => topic === EVERYTHING || (ready = undefined)));

  const reloadable = $derived(failure === 'broken' && $reloadIsSafe);

  function make(): Promise<MadeBackup> {
    outcome = t.notSaved.starting();
    // In quarters, because each change is spoken.
    return makeBackup((share) => {
      outcome = t.notSaved.progress({ percent: formatPercent(Math.floor(share * 4) / 4) });
    });
  }

  async function makeAndSave(): Promise<string> {
    ready ??= await make();
    const made = ready;
    if ((await saveBackup(made)) === 'notSaved') return t.notSaved.tapAgain();
    ready = undefined;
    const count = made.games;
    return made.failure ? t.notSaved.madeWithoutStorage({ count }) : t.notSaved.made({ count });
  }

  async function backUp(): Promise<void> {
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    outcome = await makeAndSave().finally(() => (busy = false));
    timer = setTimeout(() => ([outcome, ready] = ['', undefined]), OUTCOME_MS);
  }
</script>

<NotSavedNotice
  news={outcome || (reloadable ? t.notSaved.reloadHelps() : storageFailureSentence(failure))}
  spare={page.route.id === '/game' ? 'end' : 'start'}
  onbackup={backUp}
  onreload={reloadable && !outcome ? reloadForStorage : undefined}
/>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { notDeletedSentence } from '$lib/i18n/storage-words';
  import type { StorageFailure } from '$lib/state/unsaved';
  import Marked from '$lib/ui/Marked.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { gameCounts } from '$lib/state/games';
  import { deleteEverything } from '$lib/state/deleting';
  import type { Jobs } from './jobs';

  const { busy, run }: Jobs = $props();

  let asking = $state(false);
  let deleted = $state(false);
  let failure: StorageFailure | undefined = $state();

  const whatGoes = $derived.by(() => {
    if (!$gameCounts) return t.backup.deleteAll.uncounted();
    return $gameCounts.unfinished
      ? t.backup.deleteAll.withUnfinished($gameCounts)
      : t.backup.deleteAll.counted($gameCounts);
  });

  async function erase(): Promise<void> {
    asking = false;
    failure = await deleteEverything();
    deleted = !failure;
  }
</script>

<section class="stack">
  <button class="button danger" aria-disabled={busy} onclick={() => (asking = !busy)}>
    {t.backup.deleteAll.button()}
  </button>
  <p class={failure ? 'error' : 'note'} role="status">
    {#if failure}{notDeletedSentence(
        failure,
      )}{:else if deleted && !$gameCounts?.games}{t.backup.deleteAll.done()}{/if}
  </p>
</section>

{#if asking}
  <Confirm
    title={t.backup.deleteAll.question()}
    action={t.common.delete()}
    danger
    onconfirm={() => run(erase)}
    onclose={() => (asking = false)}
  >
    <p><Marked text={whatGoes} /></p>
    <p>{t.backup.deleteAll.warning()}</p>
  </Confirm>
{/if}

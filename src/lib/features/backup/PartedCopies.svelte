<script lang="ts">
  import { t } from '$lib/i18n';
  import { notDeletedSentence } from '$lib/i18n/storage-words';
  import { keepCopy, partedCopies } from '$lib/state/copies';
  import type { StorageFailure } from '$lib/state/unsaved';
  import type { Summary } from '$lib/state/games';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Marked from '$lib/ui/Marked.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CopyRow from './CopyRow.svelte';

  /** `listed` picks the games that this screen shows: no other is mentioned. */
  const { listed = () => true }: { listed?: (copy: Summary) => boolean } = $props();

  const games = $derived(($partedCopies ?? []).filter((copies) => copies.some(listed)));

  /** The copies of the one game that is being decided. */
  let copies: readonly Summary[] | undefined = $state.raw();
  let chosen: Summary | undefined = $state.raw();
  let failure: StorageFailure | undefined = $state();
  /** A game that was left undecided makes way for the next. */
  let turn = 0;

  function close(): void {
    [copies, chosen] = [undefined, undefined];
  }

  async function keep(kept: Summary, among: readonly Summary[]): Promise<void> {
    close();
    failure = await keepCopy(kept, among);
  }
</script>

{#if games.length > 0}
  <section class="panel stack">
    <p><Marked text={t.copies.note({ count: games.length })} /></p>
    <button class="button" onclick={() => (copies = games[turn++ % games.length])}>
      {t.copies.choose()}
    </button>
    {#if failure}<p class="error" role="alert">{notDeletedSentence(failure)}</p>{/if}
  </section>
{/if}

{#if copies && chosen}
  <Confirm
    title={t.copies.question({ number: copies.indexOf(chosen) + 1 })}
    action={t.copies.confirm()}
    danger
    onconfirm={() => chosen && copies && keep(chosen, copies)}
    onclose={close}
  >
    <p>{t.copies.warning({ count: copies.length - 1 })}</p>
  </Confirm>
{:else if copies}
  <Dialog title={t.copies.title()} onclose={() => chosen || close()}>
    <p>{t.copies.about()}</p>
    {#each copies as copy, at (copy.id)}
      <CopyRow {copy} number={at + 1} onkeep={() => (chosen = copy)} />
    {/each}
  </Dialog>
{/if}

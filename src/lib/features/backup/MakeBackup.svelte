<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate, joinSentences } from '$lib/i18n/formats';
  import { storageFailureSentence } from '$lib/i18n/storage-words';
  import { sharable, type Saving } from '$lib/platform/save-file';
  import { share as openShareSheet } from '$lib/platform/sharing';
  import Progress from '$lib/ui/Progress.svelte';
  import { makeBackup, saveBackup, type MadeBackup } from '$lib/state/backup';
  import { settings } from '$lib/state/settings';
  import type { Jobs } from './jobs';

  const { busy, run }: Jobs = $props();

  let share: number | null = $state(null);
  let made: MadeBackup | null = $state.raw(null);
  let saving: Saving | null = $state(null);

  const parcel = $derived.by(() => made && saving === 'downloaded' && sharable(made.file));

  async function save(): Promise<void> {
    if (made) saving = await saveBackup(made);
  }

  async function make(): Promise<void> {
    [made, saving, share] = [null, null, 0];
    made = await makeBackup((done) => (share = done)).finally(() => (share = null));
    await save();
  }
</script>

<section class="panel stack">
  <h2>{t.backup.make.title()}</h2>
  <p>{t.backup.make.about()}</p>
  <button class="button primary" aria-disabled={busy} onclick={() => run(make)}>
    {t.backup.make.button()}
  </button>
  {#if share !== null}<Progress label={t.backup.make.working()} {share} />{/if}
  <p class={made?.failure ? 'error' : 'note'} role="status">
    {#if made && saving}
      {t.backup.make.holds({ file: made.file.name, count: made.games })}
      {#if made.failure}
        {joinSentences(t.backup.make.incomplete(), storageFailureSentence(made.failure))}
      {/if}
      {t.backup.make[saving]()}
    {:else if $settings.lastBackupAt === null}
      {t.backup.make.never()}
    {:else}
      {t.backup.make.last({ date: formatDate($settings.lastBackupAt) })}
    {/if}
  </p>
  {#if saving === 'notSaved'}
    <button class="button" onclick={() => run(save)}>{t.backup.make.save()}</button>
  {:else if parcel}
    <button class="button" onclick={() => openShareSheet(parcel)}>
      {t.backup.make.send()}
    </button>
  {/if}
</section>

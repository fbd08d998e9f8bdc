<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate, joinSentences } from '$lib/i18n/formats';
  import { backupRefusalSentence } from '$lib/i18n/damage-words';
  import Marked from '$lib/ui/Marked.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import RestoreCountList from './RestoreCountList.svelte';
  import {
    changesNothing,
    inspectBackup,
    restore,
    type RestoreCounts,
    type Preview,
    type RestoreError,
  } from '$lib/state/restoring';
  import type { Jobs } from './jobs';

  type Job = 'checking' | 'restoring';
  type Stage =
    | { at: 'working'; job: Job; share: number }
    | { at: 'asking'; preview: Preview }
    | { at: 'refused'; error: RestoreError }
    | { at: 'done'; counts: RestoreCounts };

  const { busy, run }: Jobs = $props();

  /** With none, Android asks for the camera. It is wide because mail programs rename files. */
  const ACCEPTED = '.json,.txt,.dat,.bin,application/*,application/octet-stream,text/*,text/plain';

  let stage: Stage | null = $state.raw(null);
  let picker: HTMLInputElement;
  let outcome: HTMLElement;

  $effect(() => {
    if (stage) outcome.scrollIntoView({ block: 'nearest' });
  });

  function working(job: Job): (share: number) => void {
    stage = { at: 'working', job, share: 0 };
    return (share) => (stage = { at: 'working', job, share });
  }

  async function inspect(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const checked = await inspectBackup(file, working('checking'));
    // Otherwise the same file could not be chosen twice running.
    picker.value = '';
    if (!checked.ok) stage = { at: 'refused', error: checked.error };
    else if (changesNothing(checked.value.counts))
      stage = { at: 'done', counts: checked.value.counts };
    else stage = { at: 'asking', preview: checked.value };
  }

  async function merge({ backup }: Preview): Promise<void> {
    const restored = await restore(backup, working('restoring'));
    stage = restored.ok
      ? { at: 'done', counts: restored.value }
      : { at: 'refused', error: restored.error };
  }
</script>

<section class="panel stack">
  <h2>{t.backup.restore.title()}</h2>
  <p>{t.backup.restore.about()}</p>
  <button class="button" aria-disabled={busy} onclick={() => busy || picker.click()}>
    {t.backup.restore.choose()}
  </button>
  <input type="file" accept={ACCEPTED} hidden bind:this={picker} onchange={() => run(inspect)} />
  <div class={{ empty: !stage || stage.at === 'asking' }} bind:this={outcome}>
    {#if stage?.at === 'working'}<Progress
        label={t.backup.restore[stage.job]()}
        share={stage.share}
      />{/if}
    <div role="status">
      {#if stage?.at === 'refused'}
        <p class="error">
          {joinSentences(backupRefusalSentence(stage.error), t.backup.restore.unchanged())}
        </p>
      {:else if stage?.at === 'done' && changesNothing(stage.counts)}
        <p><Marked text={t.backup.restore.nothingToAdd()} /></p>
      {:else if stage?.at === 'done'}
        <p class="restored">✓ {t.backup.restore.done()}</p>
        <p>{t.backup.restore.added()}</p>
        <RestoreCountList counts={stage.counts} />
      {/if}
    </div>
  </div>
</section>

{#if stage?.at === 'asking'}
  {const { preview } = $derived(stage)}
  <Confirm
    title={t.backup.restore.question()}
    action={t.backup.restore.button()}
    onconfirm={() => run(() => merge(preview))}
    onclose={() => stage?.at === 'asking' && (stage = null)}
  >
    <p>
      {t.backup.restore.preview({
        date: formatDate(preview.backup.madeAt),
        count: preview.backup.games.length,
      })}
    </p>
    <RestoreCountList counts={preview.counts} />
  </Confirm>
{/if}

<style>
  /* Out of the way but still in the page, so that what appears in it is spoken. */
  .empty {
    position: absolute;
  }

  .restored {
    color: var(--accent);
    font-weight: 700;
  }
</style>

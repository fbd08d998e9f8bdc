<script lang="ts">
  import { sentenceFor, t } from '$lib/i18n';
  import type { CameraFailure } from '$lib/platform/camera';
  import { qrCodesIn, type PictureFailure } from '$lib/platform/qr-picture';
  import type { Link } from '../link/link';
  import { partsRead } from '../link/parts';
  import { receiveAll, type Received } from './links';
  import LinksRead from './LinksRead.svelte';
  import Scanner from './Scanner.svelte';

  /** Takes a friend's link from the camera, a picture or the clipboard. What it brings is kept before `onopened`. */
  const { onopened }: { onopened: (link: Link) => void } = $props();
  const id = $props.id();

  let field: HTMLInputElement;
  let picker: HTMLInputElement;
  let received: Received | undefined = $state.raw();
  let pictureFailure: PictureFailure | undefined = $state();
  let scanning = $state(false);
  let cameraFailure: CameraFailure | undefined = $state();
  let progress: { read: number; count: number } | undefined = $state();
  let scanned: Link[] = [];

  const refusal = $derived(received?.refusals[0]);

  function forget(): void {
    [received, pictureFailure] = [undefined, undefined];
  }

  function open(link: Link): void {
    forget();
    field.value = '';
    onopened(link);
  }

  /** It goes straight on, unless there is a choice to make or a refusal to read. */
  async function take(message: string): Promise<void> {
    received = await receiveAll(message);
    const [game, another] = received.games;
    if (game && !another && !refusal && !pictureFailure) open(game);
  }

  async function takePictures(files: readonly File[]): Promise<void> {
    stopScanning();
    forget();
    const texts: string[] = [];
    for (const file of files) {
      const found = await qrCodesIn(file).catch(() => 'unreadable' as const);
      if (typeof found === 'string') pictureFailure = found;
      else texts.push(...found);
    }
    if (texts.length > 0) await take(texts.join('\n'));
  }

  function onpicked(): void {
    void takePictures([...(picker.files ?? [])]);
    // Or the same picture could not be picked again.
    picker.value = '';
  }

  function onpaste({ clipboardData: pasted }: ClipboardEvent): void {
    if (pasted?.files.length && !pasted.getData('text')) void takePictures([...pasted.files]);
  }

  function stopScanning(failure?: CameraFailure): void {
    [scanning, cameraFailure, progress, scanned] = [false, failure, undefined, []];
  }

  function startScanning(): void {
    forget();
    [scanning, cameraFailure] = [true, undefined];
  }

  async function onread(text: string): Promise<void> {
    const found = await receiveAll(text);
    const [link] = found.games;
    received = link ? undefined : found;
    if (!link || !scanning) return;
    progress = { read: partsRead(link, scanned), count: link.part?.count ?? 1 };
    scanned.push(link);
    if (progress.read < progress.count) return;
    stopScanning();
    open({ ...link, part: undefined });
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    stopScanning();
    forget();
    await take(field.value);
  }
</script>

<form class="stack" {onsubmit}>
  <div class="row">
    <button
      class="button"
      type="button"
      onclick={() => (scanning ? stopScanning() : startScanning())}
    >
      {scanning ? t.challenge.open.stop() : t.challenge.open.scan()}
    </button>
    <button class="button" type="button" onclick={() => picker.click()}>
      {t.challenge.open.picture()}
    </button>
  </div>
  <input bind:this={picker} type="file" accept="image/*" multiple hidden onchange={onpicked} />
  {#if pictureFailure}
    <p class="error" role="alert">{t.challenge.pictureFailure[pictureFailure]()}</p>
  {/if}
  {#if scanning}
    <Scanner {onread} onstop={stopScanning} />
    <p role="status">{progress ? t.challenge.open.progress(progress) : t.challenge.open.aim()}</p>
  {:else if cameraFailure}
    <p class="error" role="alert">{t.challenge.cameraFailure[cameraFailure]()}</p>
  {/if}
  <label for={id}><b>{t.challenge.open.paste()}</b></label>
  <div class="row">
    <input
      {id}
      bind:this={field}
      class="field"
      placeholder={t.challenge.open.placeholder()}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      aria-invalid={!!refusal}
      aria-describedby={refusal ? `${id}-error` : undefined}
      oninput={forget}
      {onpaste}
    />
    <button class="button">{t.challenge.open.open()}</button>
  </div>
  {#if refusal}
    <p class="error" id="{id}-error" role="alert">
      {sentenceFor(t.challenge.linkRefusal, refusal)}
    </p>
  {/if}
  {#if received?.read}<LinksRead {received} onopen={open} />{/if}
</form>

<style>
  form {
    gap: 8px;
  }

  [role='status'] {
    text-align: center;
  }

  input {
    flex: 99 1 8rem;
  }
</style>

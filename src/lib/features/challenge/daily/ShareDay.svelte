<script lang="ts">
  import { t } from '$lib/i18n';
  import { canShare, copyFrom, share } from '$lib/platform/sharing';
  import { dailyAddress } from './day-words';

  /** A day's result as it will look in a chat. */
  const { lines }: { lines: string } = $props();

  const text = $derived(`${lines}\n${dailyAddress()}`);
  const sharable = $derived(canShare({ text }));

  let field: HTMLTextAreaElement;
  let news = $state('');

  async function copy(): Promise<void> {
    news = (await copyFrom(field)) ? t.challenge.daily.copied() : t.challenge.daily.copyByHand();
  }

  async function send(): Promise<void> {
    news = (await share({ text })) ? '' : t.challenge.daily.copyByHand();
  }
</script>

<textarea
  bind:this={field}
  class="field"
  aria-label={t.challenge.daily.yourResult()}
  rows="5"
  readonly
  value={text}></textarea>
<p class="note" role="status">{news || t.challenge.daily.noSpoilers()}</p>
<div class="row">
  <button class={['button', { primary: !sharable }]} onclick={copy}>
    {t.challenge.daily.copy()}
  </button>
  {#if sharable}<button class="button primary" onclick={send}>{t.common.share()}</button>{/if}
</div>

<style>
  textarea {
    padding: var(--gap);
    color: inherit;
    font: inherit;
    line-height: 1.5;
    resize: none;
    field-sizing: content;
  }
</style>

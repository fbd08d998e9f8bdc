<script lang="ts">
  import { t } from '$lib/i18n';
  import { canShare, copyFrom, share } from '$lib/platform/sharing';

  interface Props {
    url: string;
    /** Goes with the link through the share sheet. */
    message: string;
    /** Shown until there is news of copying or sharing. */
    note: string;
    /** The link has been copied, or handed to the share sheet. */
    onsent?: () => void;
  }

  const { url, message, note, onsent }: Props = $props();

  const parcel = $derived({ text: message, url });

  let field: HTMLInputElement;
  let news = $state('');

  async function copy(): Promise<void> {
    onsent?.();
    news = (await copyFrom(field)) ? t.sharing.copied() : t.sharing.selected();
  }

  async function send(): Promise<void> {
    onsent?.();
    news = (await share(parcel)) ? '' : t.sharing.notShared();
  }
</script>

<div class="row">
  <input
    bind:this={field}
    class="field"
    dir="ltr"
    aria-label={t.sharing.link()}
    readonly
    value={url}
    onfocus={() => field.select()}
    oncopy={() => onsent?.()}
  />
  <button class="button" onclick={copy}>{t.sharing.copy()}</button>
  {#if canShare(parcel)}<button class="button" onclick={send}>{t.common.share()}</button>{/if}
</div>
<p class="note" role="status">{news || note}</p>

<style>
  input {
    flex: 99 1 4rem;
    width: 0;
  }

  .note {
    min-height: 2lh;
  }
</style>

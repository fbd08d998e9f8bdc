<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LinkField from './LinkField.svelte';

  const { href: url, hostname } = new URL(address.home(), location.href);
  const onlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}>{t.sharing.thrice()}</button>
{#if open}
  <Dialog title={t.sharing.thrice()} onclose={() => (open = false)}>
    <QrCode text={url} label={t.sharing.thriceCode()} />
    <LinkField
      {url}
      message={t.sharing.thriceMessage()}
      note={onlyHere ? t.sharing.onlyHere() : t.sharing.thriceNote()}
    />
  </Dialog>
{/if}

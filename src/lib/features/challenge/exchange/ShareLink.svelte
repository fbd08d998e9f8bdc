<script lang="ts">
  import LinkField from '$lib/features/sharing/LinkField.svelte';
  import { codeOf, type Link } from '../link/link';
  import { qrTexts } from '../link/parts';
  import { fullAddress } from './links';
  import QrCodes from './QrCodes.svelte';

  interface Props {
    link: Link;
    /** Goes with the link through the share sheet. */
    message: string;
    /** What the link is for. */
    note: string;
    onsent?: () => void;
  }

  const { link, message, note, onsent }: Props = $props();
</script>

<QrCodes texts={qrTexts(link, fullAddress)} />
<LinkField url={fullAddress(codeOf(link))} {message} {onsent} {note} />

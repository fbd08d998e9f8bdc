<script lang="ts">
  import { cellName, type Card } from '$lib/rules/card';
  import type { Offer } from '$lib/rules/offers';
  import TrayButton from './TrayButton.svelte';

  interface Props {
    card: Card;
    picked: Offer | undefined;
    /** Whether any box is waiting to be picked. */
    offered: boolean;
    onscore: (offer: Offer) => void;
  }

  const { card, picked, offered, onscore }: Props = $props();
  const extra = $derived(picked?.extra ? ` +${picked.extra}` : '');
</script>

<TrayButton
  text={picked ? `Score ${picked.points * picked.column}${extra}` : 'Score'}
  detail={picked ? cellName(card, picked) : offered ? 'pick a box' : undefined}
  shortcut="S"
  primary={!!picked}
  disabled={!picked}
  onclick={() => picked && onscore(picked)}
/>

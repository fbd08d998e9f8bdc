<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SameDice } from '$lib/rules/challenge/replay';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { untrack } from 'svelte';
  import { sendWords } from '../standings/headline';
  import { cardsToShare } from './links';
  import SendCards from './SendCards.svelte';

  interface Props {
    dice: SameDice;
    gameId?: string;
    /** `challenge` sends that game's card alone; `results` sends every card known here. */
    sends: 'challenge' | 'results';
    onclose: () => void;
  }

  const { dice, gameId, sends, onclose }: Props = $props();

  const known = untrack(() => cardsToShare(dice, gameId));
</script>

{#if $known}
  {const alone = $derived(sends === 'challenge' ? $known.asked : undefined)}
  <Dialog title={alone ? t.challenge.send.challenge() : sendWords($known.standings)} {onclose}>
    <SendCards known={alone ? { ...$known, cards: [alone] } : $known} />
  </Dialog>
{/if}

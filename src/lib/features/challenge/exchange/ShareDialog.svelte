<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SameDice } from '$lib/rules/challenge/replay';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { untrack } from 'svelte';
  import { cardsToShare, linkWith } from './links';
  import ShareLink from './ShareLink.svelte';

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
  {const own = $derived(sends === 'challenge' ? $known.asked : undefined)}
  {const link = $derived(linkWith($known))}
  <Dialog title={own ? t.challenge.send.challenge() : t.challenge.send.results()} {onclose}>
    {#if own}
      <p>{t.challenge.send.aboutChallenge({ total: own.total })}</p>
      <ShareLink link={{ ...link, cards: [own] }} message={t.challenge.send.challengeMessage()} />
    {:else}
      <p>{t.challenge.send.aboutResults({ count: link.cards.length })}</p>
      <ShareLink {link} message={t.challenge.send.resultsMessage()} />
    {/if}
  </Dialog>
{/if}

<script lang="ts" module>
  /** Sending one's own card, sending all that are known, or taking a friend's. */
  export type Exchange = 'challenge' | 'results' | 'add';
</script>

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SameDice } from '$lib/rules/challenge/replay';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    exchange: Exchange;
    dice: SameDice;
    gameId: string;
    onclose: () => void;
  }

  /** The game screen's way to these sheets. They load when asked for, as most games need none. */
  const { exchange, dice, gameId, onclose }: Props = $props();
</script>

{#snippet failed()}
  <Dialog title={t.challenge.title()} {onclose}>
    <p role="alert">{t.challenge.notLoaded()}</p>
  </Dialog>
{/snippet}

{#if exchange === 'add'}
  {#await import('./AddCardDialog.svelte') then { default: AddCardDialog }}
    <AddCardDialog {dice} {onclose} />
  {:catch}
    {@render failed()}
  {/await}
{:else}
  {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {dice} {gameId} sends={exchange} {onclose} />
  {:catch}
    {@render failed()}
  {/await}
{/if}

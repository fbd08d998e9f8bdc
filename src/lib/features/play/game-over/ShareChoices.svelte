<script lang="ts">
  import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
  import type { Exchange } from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import SharedPicture from './SharedPicture.svelte';

  /** Every way to share a finished game: the card on show as a picture, the link and the challenge. */
  const { view, onclose }: { view: GameView; onclose: () => void } = $props();

  function open(exchange: Exchange): void {
    view.open({ kind: 'exchange', exchange });
    onclose();
  }
</script>

<Dialog title={t.picture.title()} {onclose}>
  <SharedPicture
    game={{ ...view.game, seats: view.compared }}
    seat={view.viewed}
    finishedAt={view.finishedAt ?? 0}
  />
  {#if canBeShared(view.game.setup)}
    <div class="row">
      <button class="button" onclick={() => open('results')}>{t.challenge.send.results()}</button>
      <button class="button" onclick={() => open('challenge')}>{t.gameOver.challenge()}</button>
    </div>
  {/if}
</Dialog>

<style>
  /* Side by side in any language, so that the picture leaves room for both. */
  .row > .button {
    flex: 1 1 8rem;
  }
</style>

<script lang="ts">
  import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
  import { dayResults } from '$lib/features/challenge/daily/day-results';
  import { chatLines } from '$lib/features/challenge/daily/day-words';
  import ShareDay from '$lib/features/challenge/daily/ShareDay.svelte';
  import type { Exchange } from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import SharedPicture from './SharedPicture.svelte';

  /** Every way to share a finished game: the card on show as a picture, the link and the challenge. */
  const { view, onclose }: { view: GameView; onclose: () => void } = $props();

  // A day's card would give its dice away, so its lines come first, unless another card is on show.
  const { challenge } = $derived(view.game.setup);
  let wantsPicture = $state(false);
  const day = $derived(
    !wantsPicture && view.viewed === 0 && !challenge?.practice && challenge?.date,
  );
  const lines = $derived(day && $dayResults ? chatLines($dayResults, day) : '');

  function open(exchange: Exchange): void {
    view.open({ kind: 'exchange', exchange });
    onclose();
  }
</script>

<Dialog title={lines ? t.challenge.daily.yourResult() : t.picture.title()} {onclose}>
  {#if lines}
    <ShareDay {lines} />
  {:else}
    <SharedPicture
      game={{ ...view.game, seats: view.compared }}
      seat={view.viewed}
      finishedAt={view.finishedAt ?? 0}
    />
  {/if}
  {#if canBeShared(view.game.setup)}
    <div class="row">
      <button class="button" onclick={() => (lines ? (wantsPicture = true) : open('results'))}>
        {lines ? t.challenge.daily.picture() : t.challenge.send.results()}
      </button>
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

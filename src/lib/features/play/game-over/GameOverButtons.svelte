<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
  import type { ChallengeResult } from '$lib/features/challenge/standings/result';
  import type { Exchange } from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import ChallengeOutcome from '$lib/features/challenge/standings/ChallengeOutcome.svelte';
  import { t } from '$lib/i18n';
  import type { GameView } from '../view/game-view.svelte';
  import PictureDialog from './PictureDialog.svelte';

  interface Props {
    view: GameView;
    result: ChallengeResult | null;
    onrematch: () => void;
  }

  /** What can be done with a finished game: review it, share it, pass its dice on. */
  const { view, result, onrematch }: Props = $props();

  const game = $derived(view.game);
  const appDice = $derived(game.setup.dice === 'app');

  const challenge = $derived(game.setup.challenge);

  let picturing = $state(false);

  const open = (exchange: Exchange): void => view.open({ kind: 'exchange', exchange });
</script>

{#if result && (challenge || result.standings.some(({ own }) => !own))}
  <ChallengeOutcome
    {challenge}
    {result}
    onshare={() => open('results')}
    onadd={() => open('add')}
  />
{/if}

<button class="button primary" onclick={onrematch}>{t.gameOver.rematch()}</button>

<div class="row">
  {#if appDice || game.seats.length > 1}<a class="button" href={address.review(view.id)}>
      {t.gameOver.review()}
    </a>{/if}
  <button class="button" onclick={() => (picturing = true)}>{t.picture.title()}</button>
  {#if game.setup.dice === 'real'}
    <button class="button" onclick={() => view.open({ kind: 'house', seat: view.ownSeat })}>
      {t.housePoints.title()}
    </button>
  {/if}
  {#if canBeShared(game.setup)}
    <button class="button" onclick={() => open('challenge')}>{t.gameOver.challenge()}</button>
  {/if}

  {#if picturing}
    <PictureDialog
      {game}
      seat={view.ownSeat}
      finishedAt={view.finishedAt ?? 0}
      onclose={() => (picturing = false)}
    />
  {/if}
</div>

<style>
  /* A dialog is paper, though it is opened from the felt. */
  div :global(dialog .button:not(.primary)) {
    border-color: var(--edge);
  }
</style>

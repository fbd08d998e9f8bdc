<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
  import type { ChallengeResult } from '$lib/features/challenge/standings/result';
  import type { Exchange } from '$lib/features/challenge/exchange/exchange';
  import { t } from '$lib/i18n';
  import type { OpenGame } from '../view';
  import type { Controller } from '../controller';
  import { getParts } from '../parts';
  import PictureDialog from './PictureDialog.svelte';

  interface Props {
    controller: Controller;
    session: OpenGame;
    result: ChallengeResult | null;
    onrematch: () => void;
  }

  /** What can be done with a finished game: review it, share it, pass its dice on. */
  const { controller, session, result, onrematch }: Props = $props();

  const parts = getParts();
  const game = $derived(session.game);
  const appDice = $derived(game.setup.dice === 'app');

  const challenge = $derived(game.setup.challenge);

  let picturing = $state(false);

  const open = (exchange: Exchange): void =>
    controller.show({ sheet: { kind: 'exchange', exchange } });
</script>

{#if parts.challenge && result && (challenge || result.standings.some(({ own }) => !own))}
  <parts.challenge.ChallengeOutcome
    {challenge}
    {result}
    onshare={() => open('results')}
    onadd={() => open('add')}
  />
{/if}

<button class="button primary" onclick={onrematch}>{t.gameOver.rematch()}</button>

<div class="row">
  {#if appDice || game.seats.length > 1}<a class="button" href={address.review(session.id)}>
      {t.gameOver.review()}
    </a>{/if}
  <button class="button" onclick={() => (picturing = true)}>{t.picture.title()}</button>
  {#if game.setup.dice === 'real'}
    <button
      class="button"
      onclick={() => controller.show({ sheet: { kind: 'house', seat: $controller.viewed } })}
    >
      {t.housePoints.title()}
    </button>
  {/if}
  {#if canBeShared(game.setup)}
    <button class="button" onclick={() => open('challenge')}>{t.gameOver.challenge()}</button>
  {/if}

  {#if picturing}
    <PictureDialog
      {game}
      seat={$controller.viewed}
      finishedAt={session.finishedAt ?? 0}
      onclose={() => (picturing = false)}
    />
  {/if}
</div>

<style>
  /* A sheet is paper, though it is opened from the felt. */
  div :global(dialog .button:not(.primary)) {
    border-color: var(--edge);
  }
</style>

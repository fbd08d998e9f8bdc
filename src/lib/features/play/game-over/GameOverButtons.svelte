<script lang="ts">
  import { address } from '$lib/features/addresses';
  import type { ChallengeResult } from '$lib/features/challenge/standings/result';
  import type { Exchange } from '$lib/features/challenge/exchange/ExchangeDialog.svelte';
  import ChallengeOutcome from '$lib/features/challenge/standings/ChallengeOutcome.svelte';
  import { t } from '$lib/i18n';
  import type { GameView } from '../view/game-view.svelte';

  interface Props {
    view: GameView;
    result: ChallengeResult | null;
    onrematch: () => void;
    onshare: () => void;
  }

  /** One main button, then Review and Share. */
  const { view, result, onrematch, onshare }: Props = $props();

  const game = $derived(view.game);
  const appDice = $derived(game.setup.dice === 'app');

  const challenge = $derived(game.setup.challenge);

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
  <button class="button" aria-haspopup="dialog" onclick={onshare}>{t.common.share()}</button>
</div>

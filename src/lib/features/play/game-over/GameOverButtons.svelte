<script lang="ts">
  import { address } from '$lib/features/addresses';
  import type { ChallengeResult } from '$lib/features/challenge/standings/result';
  import MatchButtons from '$lib/features/challenge/match/MatchButtons.svelte';
  import { sendWords } from '$lib/features/challenge/standings/headline';
  import { replaceScreen } from '$lib/platform/history';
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
  const withFriends = $derived(!!result?.standings.some(({ own }) => !own));
  // A day has one attempt, so what follows it is telling somebody.
  const shareLeads = $derived(
    !!game.setup.challenge?.date && !game.setup.challenge.practice && !withFriends,
  );

  const onsend = (): void => view.open({ kind: 'exchange', exchange: 'results' });
</script>

{#snippet rematch(primary: boolean)}
  <button class={['button', { primary }]} onclick={onrematch}>{t.gameOver.rematch()}</button>
{/snippet}

{#snippet share(primary: boolean)}
  <button class={['button', { primary }]} aria-haspopup="dialog" onclick={onshare}>
    {t.common.share()}
  </button>
{/snippet}

{#if result?.inMatch}
  <MatchButtons known={result} {onsend} go={replaceScreen} />
{:else if result && withFriends}
  <div class="row">
    <button class="button primary" onclick={onsend}>{sendWords(result.standings)}</button>
    {@render rematch(false)}
  </div>
{:else}
  {@render (shareLeads ? share : rematch)(true)}
{/if}

<div class="row">
  {#if appDice || game.seats.length > 1}<a class="button" href={address.review(view.id)}>
      {t.gameOver.review()}
    </a>{/if}
  {@render (shareLeads ? rematch : share)(false)}
</div>

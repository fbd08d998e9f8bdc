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

  const onsend = (): void => view.open({ kind: 'exchange', exchange: 'results' });
</script>

{#if result?.inMatch}
  <MatchButtons known={result} {onsend} go={replaceScreen} />
{:else if result?.standings.some(({ own }) => !own)}
  <div class="row">
    <button class="button primary" onclick={onsend}>{sendWords(result.standings)}</button>
    <button class="button" onclick={onrematch}>{t.gameOver.rematch()}</button>
  </div>
{:else}
  <button class="button primary" onclick={onrematch}>{t.gameOver.rematch()}</button>
{/if}

<div class="row">
  {#if appDice || game.seats.length > 1}<a class="button" href={address.review(view.id)}>
      {t.gameOver.review()}
    </a>{/if}
  <button class="button" aria-haspopup="dialog" onclick={onshare}>{t.common.share()}</button>
</div>

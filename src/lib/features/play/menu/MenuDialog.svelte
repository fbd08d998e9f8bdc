<script lang="ts">
  import { address } from '$lib/features/addresses';
  import PaceChoice from '$lib/features/settings/PaceChoice.svelte';
  import SoundToggle from '$lib/features/settings/SoundToggle.svelte';
  import { t } from '$lib/i18n';
  import { rulesName } from '$lib/i18n/house-words';
  import { lastFairRound } from '$lib/rules/game/decide';
  import { currentRound, endsEarly, isOver } from '$lib/rules/game/game';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import LargeCardToggle from './LargeCardToggle.svelte';

  const { view }: { view: GameView } = $props();

  const { id, game } = $derived(view);
  const { rules, dice } = $derived(game.setup);
  const title = $derived(
    dice === 'real'
      ? t.menu.titleWithRealDice({ rules: rulesName(game.rules) })
      : rulesName(game.rules),
  );

  const finishWords = $derived.by(() => {
    const round = lastFairRound(game);
    if (round < currentRound(game)) return t.menu.finishNow({ round });
    const later = round > currentRound(game) && round < game.lastRound;
    return later ? t.menu.finishAfter({ round }) : t.menu.finishEarly();
  });

  async function finishEarly(): Promise<void> {
    view.close();
    if (!(await view.send({ type: 'finish-early' }))) return;
    // This dialog has gone by now, and its `game` is no longer kept up to date.
    if (!isOver(view.game)) view.notify(t.menu.finishingEarly({ round: view.game.lastRound }));
  }

  function playOn(): void {
    view.close();
    void view.send({ type: 'play-on' });
  }
</script>

<Dialog {title} onclose={view.close}>
  <div class="row">
    <a class="button" href={address.home()}>{t.common.home()}</a>
    <a class="button" href={address.help(rules, id)}>{t.menu.help()}</a>
    <a class="button" href={address.settings(id)}>{t.menu.settings()}</a>
  </div>
  <div class="switches">
    <SoundToggle />
    <LargeCardToggle {view} />
  </div>
  {#if game.seats.some(({ level, left }) => level && !left)}<PaceChoice />{/if}
  <div class="row">
    <button class="button" onclick={() => view.open({ kind: 'players' })}>
      {dice === 'real' ? t.menu.playersWithJoin() : t.menu.players()}
    </button>
    {#if game.setup.challenge}
      <button class="button" onclick={() => view.open({ kind: 'exchange', exchange: 'results' })}>
        {t.challenge.send.results()}
      </button>
    {/if}
    {#if dice === 'real'}
      <button class="button" onclick={() => view.open({ kind: 'house', seat: view.ownSeat })}>
        {t.housePoints.title()}
      </button>
    {/if}
    {#if endsEarly(game)}
      <button class="button" onclick={playOn}>{t.menu.playOn()}</button>
    {:else if !isOver(game) && currentRound(game) < game.lastRound}
      <button class="button" onclick={finishEarly}>{finishWords}</button>
    {/if}
    <button class="button danger" onclick={() => view.open({ kind: 'delete' })}>
      {t.menu.delete.open()}
    </button>
  </div>
</Dialog>

<style>
  .switches {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
  }

  .switches > :global(*) {
    flex: auto;
  }

  /* The longer words take what Sound leaves. */
  .switches > :global(:last-child) {
    flex: 100 1 9rem;
  }
</style>

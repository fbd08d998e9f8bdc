<script lang="ts">
  import { get } from 'svelte/store';
  import { address } from '$lib/features/addresses';
  import PaceChoice from '$lib/features/settings/PaceChoice.svelte';
  import SoundToggle from '$lib/features/settings/SoundToggle.svelte';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { lastFairRound } from '$lib/rules/game/decide';
  import { currentRound, endsEarly, isOver } from '$lib/rules/game/game';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Controller } from '../controller';
  import type { OpenGame } from '../view';
  import LargeCardToggle from './LargeCardToggle.svelte';

  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const { id, game } = $derived(session);
  const { rules, dice } = $derived(game.setup);
  const title = $derived(
    dice === 'real' ? t.menu.titleWithRealDice({ rules: rulesetName(rules) }) : rulesetName(rules),
  );

  const finishWords = $derived.by(() => {
    const round = lastFairRound(game);
    if (round < currentRound(game)) return t.menu.finishNow({ round });
    const later = round > currentRound(game) && round < game.lastRound;
    return later ? t.menu.finishAfter({ round }) : t.menu.finishEarly();
  });

  async function finishEarly(): Promise<void> {
    controller.closeDialog();
    if (!(await controller.send({ type: 'finish-early' }))) return;
    // This sheet has gone by now, and `game` is no longer kept up to date.
    const now = get(controller).session;
    if (now.status !== 'ready' || isOver(now.game)) return;
    controller.notify(t.menu.finishingEarly({ round: now.game.lastRound }));
  }

  function playOn(): void {
    controller.closeDialog();
    void controller.send({ type: 'play-on' });
  }
</script>

<Dialog {title} onclose={controller.closeDialog}>
  <button class="button primary" onclick={controller.closeDialog}>{t.menu.resume()}</button>
  <div class="row">
    <a class="button" href={address.home()}>{t.common.home()}</a>
    <a class="button" href={address.help(rules, id)}>{t.menu.help()}</a>
    <a class="button" href={address.settings(id)}>{t.menu.settings()}</a>
  </div>
  <div class="switches">
    <SoundToggle />
    <LargeCardToggle {controller} {game} />
  </div>
  {#if game.seats.some(({ level, left }) => level && !left)}<PaceChoice />{/if}
  <div class="row">
    <button class="button" onclick={() => controller.show({ sheet: { kind: 'players' } })}>
      {dice === 'real' ? t.menu.playersWithJoin() : t.menu.players()}
    </button>
    {#if game.setup.challenge}
      <button
        class="button"
        onclick={() => controller.show({ sheet: { kind: 'exchange', exchange: 'results' } })}
      >
        {t.challenge.send.results()}
      </button>
    {/if}
    {#if dice === 'real'}
      <button
        class="button"
        onclick={() => controller.show({ sheet: { kind: 'house', seat: $controller.viewed } })}
      >
        {t.housePoints.title()}
      </button>
    {/if}
    {#if endsEarly(game)}
      <button class="button" onclick={playOn}>{t.menu.playOn()}</button>
    {:else if !isOver(game) && currentRound(game) < game.lastRound}
      <button class="button" onclick={finishEarly}>{finishWords}</button>
    {/if}
    <button class="button danger" onclick={() => controller.show({ sheet: { kind: 'delete' } })}>
      {t.menu.delete.open()}
    </button>
  </div>
</Dialog>

<style>
  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    column-gap: 24px;
  }
</style>

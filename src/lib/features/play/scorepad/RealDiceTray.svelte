<script lang="ts">
  import { t } from '$lib/i18n';
  import { CLOSE, HINT } from '$lib/ui/icons';
  import DicePad from './DicePad.svelte';
  import ScoreButton from '../tray/ScoreButton.svelte';
  import TrayButton from '../tray/TrayButton.svelte';
  import TurnBanner from '../tray/TurnBanner.svelte';
  import UndoButton from '../tray/UndoButton.svelte';
  import { holdFor } from '$lib/rules/dice/dice';
  import { currentSeat, seatAt } from '$lib/rules/game/game';
  import { clearDice, enterDie, removeDie, undoMove } from './entered-dice';
  import type { GameView } from '../view/game-view.svelte';

  const { view }: { view: GameView } = $props();

  const game = $derived(view.game);
  const entered = $derived(view.tray.entered);
  const { ownSeat: viewed, card, offers, picked, advised, hinting } = $derived(view);
  const { name } = $derived(seatAt(game, viewed));
  const inTurn = $derived(viewed === currentSeat(game));
  const title = $derived(inTurn ? t.tray.turnOf({ name }) : t.card.of({ name }));
</script>

<DicePad
  {entered}
  {name}
  advised={advised && 'keep' in advised ? holdFor(entered, advised.keep) : 0}
  onenter={(face, index) => enterDie(view, face, index)}
  onremove={(index) => removeDie(view, index)}
>
  {#snippet between()}
    <TurnBanner {game} title={entered[0] ? '' : title} low />
  {/snippet}
</DicePad>
<div>
  <UndoButton {game} onundo={() => undoMove(view)} />
  {#if game.setup.hints}
    <TrayButton
      text={t.tray.hint()}
      icon={HINT}
      shortcut="H"
      expanded={hinting}
      disabled={offers.length === 0}
      onclick={view.toggleHint}
    />
  {/if}
  <TrayButton
    text={t.scorepad.clear()}
    label={t.scorepad.clearDice()}
    icon={CLOSE}
    disabled={entered.length === 0}
    onclick={() => clearDice(view)}
  />
  <ScoreButton
    {card}
    {picked}
    {offers}
    outOfTurn={inTurn ? undefined : name}
    onscore={view.score}
  />
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  div > :global(*) {
    flex: 0 0 max(54px, (100% - 20px) / 6);
  }

  div > :global(:last-child) {
    flex: 1;
  }
</style>

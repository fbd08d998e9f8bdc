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
  import type { OpenGame } from '../view';
  import type { Controller } from '../controller';

  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const game = $derived(session.game);
  const entered = $derived(session.tray.entered);
  const { viewed, card, offers, picked, advised, hinting } = $derived($controller);
  const { name } = $derived(seatAt(game, viewed));
  const inTurn = $derived(viewed === currentSeat(game));
</script>

<DicePad
  {entered}
  {name}
  advised={advised && 'keep' in advised ? holdFor(entered, advised.keep) : 0}
  onenter={(face, index) => enterDie(controller, face, index)}
  onremove={(index) => removeDie(controller, index)}
>
  {#snippet between()}
    <TurnBanner {game} title={inTurn ? t.tray.turnOf({ name }) : t.card.of({ name })} low />
  {/snippet}
</DicePad>
<div>
  <UndoButton {game} onundo={() => undoMove(controller)} />
  {#if game.setup.hints}
    <TrayButton
      text={t.tray.hint()}
      icon={HINT}
      shortcut="H"
      expanded={hinting}
      disabled={offers.length === 0}
      onclick={() => controller.show({ hinting: !hinting })}
    />
  {/if}
  <TrayButton
    text={t.scorepad.clear()}
    label={t.scorepad.clearDice()}
    icon={CLOSE}
    disabled={entered.length === 0}
    onclick={() => clearDice(controller)}
  />
  <ScoreButton
    {card}
    {picked}
    {offers}
    outOfTurn={inTurn ? undefined : name}
    onscore={(cell) => controller.tap(viewed, cell)}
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

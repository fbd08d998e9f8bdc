<script lang="ts">
  import { t } from '$lib/i18n';
  import { HINT } from '$lib/ui/icons';
  import Die from '$lib/ui/dice/Die.svelte';
  import ScoreButton from './ScoreButton.svelte';
  import TrayButton from './TrayButton.svelte';
  import TurnBanner from './TurnBanner.svelte';
  import UndoButton from './UndoButton.svelte';
  import { ALL_HELD, isHeld, holdFor, ROLLS_PER_TURN } from '$lib/rules/dice/dice';
  import { seatAt } from '$lib/rules/game/game';
  import { worthOf } from '$lib/rules/card/offers';
  import { settings } from '$lib/state/settings';
  import { diceAsShown } from './dice-order';
  import type { OpenGame } from '../view';
  import type { Controller } from '../controller';

  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const game = $derived(session.game);
  const {
    viewed,
    mover,
    offers,
    picked,
    landing,
    resting,
    advised,
    hinting,
    change,
    computerHeld,
  } = $derived($controller);
  const { name, level, card, rolls } = $derived(seatAt(game, mover));
  const roll = $derived(rolls.at(-1));
  const rollsLeft = $derived(ROLLS_PER_TURN - rolls.length);
  const canHold = $derived(!level && rollsLeft > 0);
  const canHint = $derived(!!roll && !level && game.setup.hints);
  const held = $derived(
    roll && rollsLeft > 0 ? (level ? (computerHeld ?? roll.kept) : session.tray.held) : 0,
  );
  const toKeep = $derived(
    roll && advised && 'keep' in advised ? holdFor(roll.dice, advised.keep) : 0,
  );

  // Dice that come back from storage, or from Undo, were not just thrown.
  const thrown = $derived($settings.animation && change?.event.type === 'roll' ? rolls.length : 0);

  const rollDetail = $derived.by(() => {
    if (level || landing) return undefined;
    return held === ALL_HELD ? t.tray.allHeld() : t.tray.rollsLeft({ count: rollsLeft });
  });
</script>

<div class="turn">
  {#if landing}
    <TurnBanner {game} title={t.tray.gained({ points: worthOf(landing) })} />
  {:else if roll}
    <p>
      <b class="clipped">{t.tray.turnOf({ name })}</b>{#if level}<span>{t.tray.hurry()}</span>{/if}
    </p>
    <div class="dice">
      {#each diceAsShown(roll.dice, $settings.sortDice) as { index, face }, position (position)}
        <Die
          index={position}
          {face}
          held={isHeld(held, index)}
          advised={isHeld(toKeep, index)}
          disabled={!canHold}
          thrown={isHeld(roll.kept, index) ? 0 : thrown}
          ontap={() => controller.toggleDie(index)}
        />
      {/each}
    </div>
  {:else}
    <TurnBanner {game} title={t.tray.turnOf({ name })} />
  {/if}
</div>

<div class={['buttons', { both: canHint && game.undo }]}>
  <TrayButton
    text={viewed === mover ? t.tray.roll() : t.tray.backTo({ name })}
    detail={viewed === mover ? rollDetail : undefined}
    shortcut="R"
    primary={viewed !== mover || (canHold && !picked)}
    anchor
    disabled={viewed === mover && (!canHold || resting || held === ALL_HELD)}
    onclick={() => (viewed === mover ? controller.roll() : controller.view(mover))}
  />
  {#if canHint}
    <TrayButton
      text={t.tray.hint()}
      icon={HINT}
      shortcut="H"
      expanded={hinting}
      disabled={resting && change?.event.type === 'undo'}
      onclick={() => controller.show({ viewed: mover, hinting: !hinting })}
    />
  {/if}
  {#if !canHint || game.undo}
    <UndoButton {game} onundo={() => controller.send({ type: 'undo' })} />
  {/if}
  <ScoreButton
    {card}
    {picked}
    offers={viewed === mover ? offers : []}
    onscore={(cell) => controller.tap(mover, cell)}
  />
</div>

<style>
  .turn {
    --name: clamp(20px, 3.4dvh, 28px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: calc(var(--name) + var(--die));
    /* The name stands in what would be the tray's margin. */
    margin-block-start: calc(-1 * var(--space));
    contain: size layout;
  }

  p {
    display: flex;
    gap: var(--gap);
    justify-content: center;
    font-size: calc(var(--name) * 0.68);
    line-height: var(--name);
    white-space: nowrap;
  }

  .dice {
    display: flex;
    justify-content: space-around;
  }

  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 56px minmax(0, 1fr);
    gap: 8px;
  }

  /* A turn that was interrupted goes on, and the score before it can still be taken back. */
  .both {
    grid-template-columns: minmax(0, 1fr) 48px 48px minmax(0, 1fr);
    gap: 4px;
  }
</style>

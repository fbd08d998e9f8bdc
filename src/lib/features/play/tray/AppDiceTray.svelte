<script lang="ts">
  import { t } from '$lib/i18n';
  import { isRightToLeft } from '$lib/i18n/direction';
  import { HINT } from '$lib/ui/icons';
  import { mayTumble } from '$lib/ui/dice/tumble';
  import ScoreButton from './ScoreButton.svelte';
  import TrayButton from './TrayButton.svelte';
  import TrayDice from './TrayDice.svelte';
  import TurnBanner from './TurnBanner.svelte';
  import UndoButton from './UndoButton.svelte';
  import { ALL_HELD, ROLLS_PER_TURN } from '$lib/rules/dice/dice';
  import { seatAt } from '$lib/rules/game/game';
  import { worthOf } from '$lib/rules/card/offers';
  import { settings } from '$lib/state/settings';
  import type { GameView } from '../view/game-view.svelte';

  const { view }: { view: GameView } = $props();

  const game = $derived(view.game);
  const {
    ownSeat: viewed,
    mover,
    offers,
    picked,
    landing,
    resting,
    hinting,
    change,
    computerHeld,
  } = $derived(view);
  const { name, level, card, rolls } = $derived(seatAt(game, mover));
  const roll = $derived(rolls.at(-1));
  const rollsLeft = $derived(ROLLS_PER_TURN - rolls.length);
  const canHold = $derived(!level && rollsLeft > 0);
  const canHint = $derived(!!roll && !level && game.setup.hints);
  const held = $derived(
    roll && rollsLeft > 0 ? (level ? (computerHeld ?? roll.kept) : view.tray.held) : 0,
  );

  const rolled = $derived(
    (!!roll && !landing) || (view.throwing !== null && mayTumble($settings.animation)),
  );
  const turn = $derived(t.tray.turnOf({ name }));
  // The stars on the dice that a hint would keep stand where the name does.
  const starred = $derived(!!view.advised && 'keep' in view.advised);
  const title = $derived.by(() => {
    if (landing) return t.tray.gained({ points: worthOf(landing) });
    return rolled ? '' : turn;
  });

  const rollLast = $derived($settings.rollSide === (isRightToLeft() ? 'left' : 'right'));
  const rollDetail = $derived.by(() => {
    if (level || landing) return undefined;
    return held === ALL_HELD ? t.tray.allHeld() : t.tray.rollsLeft({ count: rollsLeft });
  });
</script>

<!-- The banner, the dice and the buttons are made once, and take turns to be seen. -->
<div class="turn">
  <TurnBanner {game} {title} />
  <div class="rolled" hidden={!rolled}>
    <p>
      <b class={['clipped', { starred }]}>{rolled ? turn : ''}</b>
      <span hidden={!level}>{rolled && level ? t.tray.hurry() : ''}</span>
    </p>
    <TrayDice {view} {held} {canHold} />
  </div>
</div>

{#snippet rollButton()}
  <TrayButton
    text={viewed === mover ? t.tray.roll() : t.tray.backTo({ name })}
    detail={viewed === mover ? rollDetail : undefined}
    shortcut="R"
    primary={viewed !== mover || (canHold && !picked)}
    anchor
    disabled={viewed === mover && (!canHold || resting || held === ALL_HELD)}
    onclick={() => (viewed === mover ? view.roll() : view.turnTo(mover))}
  />
{/snippet}

{#snippet scoreButton()}
  <ScoreButton {card} {picked} offers={viewed === mover ? offers : []} onscore={view.score} />
{/snippet}

<div class={['buttons', { both: canHint && game.undo }]}>
  {@render (rollLast ? scoreButton : rollButton)()}
  <TrayButton
    text={t.tray.hint()}
    icon={HINT}
    shortcut="H"
    expanded={hinting}
    disabled={resting && change?.event.type === 'undo'}
    hidden={!canHint}
    onclick={view.toggleHint}
  />
  <UndoButton {game} hidden={canHint && !game.undo} onundo={() => view.send({ type: 'undo' })} />
  {@render (rollLast ? rollButton : scoreButton)()}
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

  .starred {
    opacity: 0;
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

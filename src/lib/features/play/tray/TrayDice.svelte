<script lang="ts">
  import { untrack } from 'svelte';
  import { filledCount } from '$lib/rules/card/card';
  import { DICE_COUNT, holdFor, isHeld, type Held } from '$lib/rules/dice/dice';
  import { currentRound, seatAt } from '$lib/rules/game/game';
  import type { Roll } from '$lib/rules/game/events';
  import { changeSettings, settings } from '$lib/state/settings';
  import Die from '$lib/ui/dice/Die.svelte';
  import { mayTumble } from '$lib/ui/dice/tumble';
  import { tipFor, type Tip } from '../lessons/tips';
  import type { GameView } from '../view/game-view.svelte';
  import { motionsOf, motionsWhileSaving } from './dice-motion';
  import { diceAsShown } from './dice-order';
  import { holdGestures } from './hold-gestures';

  /** The app's five dice: how they move, and the ways to hold them. */
  const { view, held, canHold }: { view: GameView; held: Held; canHold: boolean } = $props();

  const { game, mover, landing, advised, change, throwing } = $derived(view);
  const { sortDice, animation, knownTips } = $derived($settings);
  const { rolls, card } = $derived(seatAt(game, mover));
  const roll = $derived(landing ? undefined : rolls.at(-1));
  const dice = $derived(diceAsShown(roll?.dice ?? [], sortDice));
  const toKeep = $derived(
    roll && advised && 'keep' in advised ? holdFor(roll.dice, advised.keep) : 0,
  );

  // Dice that come back from storage, or from Undo, were not just thrown.
  const falling = $derived.by(() => {
    if (change?.event.type !== 'roll') return [];
    const { event, before } = change;
    return untrack(() => motionsOf(event, seatAt(before, event.seat).rolls.at(-1), sortDice));
  });
  const motions = $derived.by(() => {
    if (!mayTumble(animation)) return [];
    return throwing === null ? falling : motionsWhileSaving(dice, throwing);
  });

  /** The dice of one roll that were held by a tap each. */
  let tapped: { among?: Roll; dice: Held } = { dice: 0 };

  function learn(tip: Tip): void {
    if (!knownTips.includes(tip)) void changeSettings({ knownTips: [...knownTips, tip] });
  }

  function offerTip(): void {
    // A first turn has its own lessons, and a last one tells what is needed to win.
    if (view.tip || filledCount(card) === 0 || currentRound(game) === game.lastRound) return;
    const tip = tipFor(dice, tapped.dice, knownTips);
    if (!tip) return;
    view.showTip(tip);
    learn(tip);
  }

  function tap(index: number, { shiftKey, detail }: MouseEvent): void {
    if (shiftKey) return view.holdAlike(index);
    const others = tapped.among === roll ? tapped.dice & ~(1 << index) : 0;
    // `detail` is 0 for a key, whose user has no use for gestures.
    const holds = detail > 0 && !isHeld(held, index);
    tapped = { among: roll, dice: holds ? others | (1 << index) : others };
    view.hold(index);
    if (holds) offerTip();
  }

  const gestures = holdGestures({
    onstroke(places) {
      if (!canHold) return;
      view.holdAll(places.flatMap((place) => dice[place]?.index ?? []));
      if (places.length > 1) learn('stroke');
    },
    onlongpress(place) {
      const die = dice[place];
      if (!canHold || !die) return;
      view.holdAlike(die.index);
      if (dice.some((other) => other !== die && other.face === die.face)) learn('longPress');
    },
  });
</script>

<div {@attach gestures}>
  {#each { length: DICE_COUNT }, place (place)}
    {const index = $derived(dice[place]?.index ?? place)}
    <Die
      index={place}
      face={dice[place]?.face}
      held={isHeld(held, index)}
      advised={isHeld(toKeep, index)}
      disabled={!canHold || !roll}
      motion={motions[place] ?? null}
      ontap={(event) => tap(index, event)}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: space-around;
    container-type: inline-size;
    /* The browser must not take a stroke for a scroll. */
    touch-action: pinch-zoom;
  }
</style>

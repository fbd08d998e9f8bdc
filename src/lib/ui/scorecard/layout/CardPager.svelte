<script lang="ts">
  import { t } from '$lib/i18n';
  import { playerName } from '$lib/i18n/player-names';
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { playerHue } from '../../colours';
  import type { PlayerCard } from '../card-state';
  import type { Room } from '../sheet-layout';

  /** As many cards as fit side by side. To show others, it hands the same places other cards. */
  interface Props {
    cards: readonly PlayerCard[];
    viewed: number;
    room: Room;
    onview: (seat: number) => void;
    card: Snippet<[state: PlayerCard, seat: number, room: Room]>;
  }

  const { cards, viewed, room, onview, card }: Props = $props();

  // In rem.
  const CARD_WIDTH = 22.5;
  const NAME_HEIGHT = 1.6;
  // In pixels.
  const DRAG_STARTS = 12;
  const SWIPE = 48;
  const GLIDE = { duration: 300, easing: 'cubic-bezier(0.2, 0.8, 0.2, 1)' };
  /** By then a sliding card is within a few pixels of where it will stop. */
  const SETTLED_MS = 200;

  const isZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01;
  const rightwards = (): number => (document.dir === 'rtl' ? -1 : 1);

  let track: HTMLElement;
  let drag = $state(0);
  /** The side on which a swipe has uncovered a neighbour: -1 before, 1 after, or 0. */
  let uncovered = $state(0);
  let zoomed = $state(isZoomed());
  let press: PointerEvent | null = null;
  let swiped = false;
  let letGoAt = 0;
  let gliding: Animation | undefined;

  const perView = $derived(
    Math.max(1, Math.min(Math.floor(room.width / CARD_WIDTH), cards.length)),
  );
  const lastFirst = $derived(cards.length - perView);
  const first = $derived(Math.max(0, Math.min(viewed - ((perView - 1) >> 1), lastFirst)));
  const neighbour = $derived(uncovered > 0 ? first + perView : first - 1);
  const cardRoom = $derived({
    width: room.width / perView,
    height: room.height - (perView > 1 ? NAME_HEIGHT : 0),
  });

  function glideFrom(translate: string, opacity = 1): void {
    const duration = prefersReducedMotion.current ? 0 : GLIDE.duration;
    gliding?.cancel();
    gliding = track.animate({ offset: 0, translate, opacity }, { ...GLIDE, duration });
    gliding.onfinish = () => (uncovered = 0);
  }

  function arrive(steps: number): void {
    // The focus was on another player's box.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && track.contains(focused)) focused.blur();
    const percent = (100 * rightwards() * Math.sign(steps)) / perView;
    uncovered = letGoAt ? -Math.sign(steps) : 0;
    if (letGoAt) glideFrom(`calc(${percent * Math.abs(steps)}% + ${letGoAt}px)`);
    else glideFrom(`${percent / 2}%`, 0);
    letGoAt = 0;
  }

  let lastShown = untrack(() => first);
  $effect(() => {
    const steps = first - lastShown;
    lastShown = first;
    if (steps) untrack(() => arrive(steps));
  });

  $effect(() => {
    const onzoom = (): void => void (zoomed = isZoomed());
    visualViewport?.addEventListener('resize', onzoom);
    // Otherwise Chrome takes a swipe for a fling, and spends the next tap on stopping it.
    track.addEventListener(
      'touchmove',
      (event) => drag && event.cancelable && event.preventDefault(),
    );
    return () => visualViewport?.removeEventListener('resize', onzoom);
  });

  function onpointerdown(event: PointerEvent): void {
    press = event.isPrimary && lastFirst > 0 && !zoomed ? event : null;
    swiped = false;
  }

  function onpointermove({ clientX, clientY, buttons }: PointerEvent): void {
    if (!press || !buttons) return;
    const across = clientX - press.clientX;
    swiped ||= Math.abs(across) > Math.max(DRAG_STARTS, Math.abs(clientY - press.clientY));
    if (!swiped) return;
    gliding?.cancel();
    drag = across;
    uncovered = -rightwards() * Math.sign(across);
  }

  function release({ type }: PointerEvent): void {
    if (type !== 'pointercancel' && Math.abs(drag) >= SWIPE && cards[neighbour]) {
      letGoAt = drag;
      onview(neighbour);
    } else if (drag) glideFrom(`${drag}px`);
    [press, drag] = [null, 0];
  }

  // A swipe never picks a box, nor does a tap on a card in mid-slide. A key's click has no `detail`.
  function onclickcapture(event: MouseEvent): void {
    const sliding = gliding?.playState === 'running' && Number(gliding.currentTime) < SETTLED_MS;
    if ((swiped || sliding) && event.detail) event.stopPropagation();
    swiped = false;
  }
</script>

{#snippet slide(seat: number, side: number)}
  {const state = $derived(cards[seat])}
  {#if state}
    <div
      id="card-{seat}"
      role="tabpanel"
      class={['slide player', { viewed: seat === viewed, before: side < 0, after: side > 0 }]}
      style:--hue={playerHue(seat)}
      aria-label={t.card.of({ name: state.name })}
      aria-hidden={!!side || undefined}
      inert={!!side}
    >
      {#if perView > 1}<bdi class="clipped">{playerName(state.name)}</bdi>{/if}
      <div class="paper">{@render card(state, seat, cardRoom)}</div>
    </div>
  {/if}
{/snippet}

<div
  class={['pager', { zoomed, several: perView > 1, fit: room.height < Infinity }]}
  role="presentation"
  {onpointerdown}
  {onpointermove}
  onpointerup={release}
  onpointerleave={release}
  onpointercancel={release}
  {onclickcapture}
>
  <div
    class="track"
    style:--per-view={perView}
    style:translate={drag ? `${drag}px` : undefined}
    bind:this={track}
  >
    {#each { length: perView }, place}{@render slide(first + place, 0)}{/each}
    {#if uncovered}{@render slide(neighbour, uncovered)}{/if}
  </div>
</div>

<style>
  .pager {
    height: 100%;
    overflow: clip;
    background: var(--paper);
    color: var(--ink);
  }

  .pager,
  .paper {
    touch-action: pan-y pinch-zoom;
  }

  .track {
    position: relative;
    display: flex;
    height: 100%;
  }

  .slide {
    display: flex;
    flex-direction: column;
    width: calc(100% / var(--per-view));
  }

  .before {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 100%;
  }

  .after {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 100%;
  }

  .several .slide + .slide {
    box-shadow: calc(-1px * var(--rightwards)) 0 var(--line);
  }

  bdi {
    flex: none;
    margin: 2px 12px 0;
    border-bottom: 2px solid transparent;
    color: var(--player);
    font-weight: 800;
    text-align: center;
  }

  .viewed bdi {
    border-color: currentColor;
  }

  .fit .paper {
    flex: 1;
    overflow: hidden auto;
    overscroll-behavior: contain;
    contain: strict;
    scroll-padding-block-start: 2rem;
  }

  /* On a pinched-out page a finger moves the page, and the tabs change the card. */
  .zoomed,
  .zoomed .paper {
    overscroll-behavior: auto;
    touch-action: manipulation;
  }
</style>

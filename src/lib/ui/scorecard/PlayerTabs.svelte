<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatFacts } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { playerName } from '$lib/i18n/player-names';
  import { cardTotal, hasHousePoints } from '$lib/rules/card/card';
  import type { Seat } from '$lib/rules/game/game';
  import { playerHue } from '../colours';
  import Icon from '../Icon.svelte';
  import { HINT } from '../icons';
  import LeaderMark from '../LeaderMark.svelte';
  import PlayerLabel from '../PlayerLabel.svelte';
  import type { SheetLayout } from './sheet-layout';

  interface Props {
    /** A `mark` says why that card cannot win. Its total is shown in brackets. */
    seats: readonly (Seat & { readonly mark?: string })[];
    viewed: number;
    current: number | null;
    /** The seats that wear the leader's crown. */
    leaders?: readonly number[];
    /** On a shared sheet, each tab stands over its player's columns. */
    layout?: SheetLayout;
    onview: (seat: number) => void;
  }

  const { seats, viewed, current, leaders = [], layout, onview }: Props = $props();
  const table = $derived(layout?.halves ? undefined : layout);
  const names = $derived(seats.map(({ name }) => name));
  let list: HTMLElement;

  // Keeps the viewed tab in the middle. An observer measures after the frame's own layout.
  const centred = $derived(viewed);
  $effect(() => {
    const tab = list.children[centred] as HTMLElement | undefined;
    const observer = new ResizeObserver(() => {
      if (tab) list.scrollTo({ left: tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2 });
    });
    observer.observe(list);
    return () => observer.disconnect();
  });

  function tabName(seat: number, name: string, total: number, left: boolean): string {
    // "Player 2 0" would be heard as one number.
    let tab = /\p{N}$/u.test(playerName(name))
      ? t.card.tabWithPoints({ name, points: total })
      : t.card.tab({ name, total });
    if (left) return t.card.hasLeft({ tab });
    if (leaders.includes(seat)) tab = t.card.inTheLead({ tab });
    return seat === current ? t.card.toPlay({ tab }) : tab;
  }

  function onkeydown(event: KeyboardEvent): void {
    const rightwards = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
    const step = { ArrowLeft: -rightwards, ArrowRight: rightwards }[event.key];
    if (!step) return;
    event.preventDefault();
    const seat = (viewed + step + seats.length) % seats.length;
    onview(seat);
    (list.children[seat] as HTMLElement).focus();
  }
</script>

<div
  role="tablist"
  class={{ 'over-columns': table }}
  style:--sheet-width={table && `${table.width}rem`}
  style:--label-width={table && `${table.label}rem`}
  aria-label={t.card.players()}
  bind:this={list}
>
  {#each seats as { name, card, left, hinted, mark }, seat (seat)}
    {const total = $derived(cardTotal(card))}
    {const shown = $derived(totalText({ total, housePoints: hasHousePoints(card) }))}
    <button
      role="tab"
      class={['player', { current: seat === current, left, marked: mark }]}
      style:--hue={playerHue(seat)}
      aria-label={formatFacts([tabName(seat, name, total, left), mark])}
      aria-selected={seat === viewed}
      aria-controls={seat === viewed ? `card-${seat}` : undefined}
      tabindex={seat === viewed ? 0 : -1}
      onclick={() => onview(seat)}
      {onkeydown}
    >
      <PlayerLabel {name} among={names} />
      <b>
        {mark ? `(${shown})` : shown}{#if leaders.includes(seat)}<LeaderMark
          />{:else if mark && hinted}<Icon path={HINT} />{/if}
      </b>
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    overflow-x: auto;
    overscroll-behavior-x: contain;
    scrollbar-width: none;
  }

  /* The tabs' flex row is as wide as the sheet's room. The rest of that row goes over the labels. */
  .over-columns {
    --tab-width: 0px;
    flex: none;
    order: 1;
    width: calc(var(--sheet-width) - var(--label-width));
    margin-inline: auto calc(50% - var(--sheet-width) / 2);
  }

  button {
    position: relative;
    display: grid;
    /* Four and a half fit a phone, so that a cut tab shows that there are more. */
    flex: 1 0 var(--tab-width, clamp(3.75rem, 22%, 5.25rem));
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    min-height: var(--bar, var(--target));
    padding: 0 4px;
    border-radius: 12px 12px 0 0;
    outline-offset: -4px;
    background: var(--felt);
    color: var(--player-on-felt);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.2;
  }

  b {
    display: flex;
    justify-content: center;
    color: var(--on-felt);
    font-size: 1.125rem;
    line-height: 1.1;
  }

  .marked b > :global(svg) {
    width: 1em;
    height: 1.1em;
  }

  [aria-selected='true'] {
    --focus: var(--ink);
    background: var(--paper);
    color: var(--player);
  }

  [aria-selected='true'] b {
    color: var(--ink);
  }

  /* The tab of the player to move stays in view, whichever card is shown, unless it would hide them all. */
  @media (min-width: 14em) {
    .current {
      position: sticky;
      inset-inline: 0;
      z-index: 1;
    }
  }

  .current::before {
    position: absolute;
    inset-block-end: calc(0.85rem - 5px);
    inset-inline-start: max(1px, 50% - 2rem);
    width: 7px;
    height: 10px;
    background: currentColor;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    content: '';
    forced-color-adjust: preserve-parent-color;
  }

  :global([dir='rtl']) .current::before {
    scale: -1 1;
  }

  .left :global(bdi) {
    text-decoration: line-through;
  }

  @media (forced-colors: active) {
    [aria-selected='true'] {
      border: 2px solid Highlight;
    }
  }
</style>

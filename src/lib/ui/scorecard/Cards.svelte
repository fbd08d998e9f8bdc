<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Cell } from '$lib/rules/card/card';
  import type { Rules } from '$lib/rules/rulesets';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { PlayerCard } from './card-state';
  import CardPager from './layout/CardPager.svelte';
  import Measured from './layout/Measured.svelte';
  import type { Row } from './sections';
  import { sheetLayout, type Room, type SheetLayout } from './sheet-layout';
  import CardTable from './table/CardTable.svelte';

  /** Everybody's scores: on one sheet where that fits, or else on a card each. */
  interface Props {
    rules: Rules;
    cards: readonly PlayerCard[];
    viewed: number;
    /** `fit`: the cards are given a height. `flow`: they set it. */
    height: 'fit' | 'flow';
    onlayout: (layout: SheetLayout | undefined) => void;
    onview: (seat: number) => void;
    ontap: (seat: number, cell: Cell) => void;
    onexplain: (row: Row) => void;
    onhouse: (seat: number) => void;
  }

  const { rules, cards, viewed, height, onlayout, onview, ontap, onexplain, onhouse }: Props =
    $props();

  let room: Room | undefined = $state.raw();
  const players = $derived(cards.length);
  const large = $derived(cards.some((card) => card.large));
  const scorepad = $derived(cards.some((card) => card.editable));
  const sheet = $derived(room && sheetLayout(room, rules, { players, large, scorepad }));

  $effect(() => onlayout(sheet));

  // A card that scrolls brings its news into view: the hint's box, the best offer, or the score.
  const { advised, offers, latest } = $derived<Partial<PlayerCard>>(cards[viewed] ?? {});
  const news = $derived(room && height === 'fit' && (advised ?? (offers?.[0] ? offers : latest)));
  $effect(() => {
    if (!news) return;
    // By then the frame's layout is due anyway.
    const frame = requestAnimationFrame(() => {
      const box = ['.advised', '[tabindex="0"]', '.latest']
        .map((mark) => document.querySelector(`#card-${viewed} .box${mark}`))
        .find(Boolean);
      const behavior = prefersReducedMotion.current ? 'instant' : 'smooth';
      box?.scrollIntoView({ block: 'nearest', behavior });
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<Measured {height} bind:room>
  {#snippet children(room)}
    {#if sheet}
      <div
        id="card-{viewed}"
        class={['viewed', height]}
        role="tabpanel"
        aria-label={t.card.sheet()}
      >
        <CardTable {rules} {cards} {room} {sheet} {viewed} {ontap} {onexplain} {onhouse} />
      </div>
    {:else}
      <CardPager {cards} {viewed} {room} {onview}>
        {#snippet card(state, seat, room)}
          <CardTable
            {rules}
            cards={[state]}
            {room}
            ontap={(_, cell) => ontap(seat, cell)}
            onhouse={() => onhouse(seat)}
            {onexplain}
          />
        {/snippet}
      </CardPager>
    {/if}
  {/snippet}
</Measured>

<style>
  div {
    display: flow-root;
    background: var(--paper);
    color: var(--ink);
  }

  .fit {
    height: 100%;
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
</style>

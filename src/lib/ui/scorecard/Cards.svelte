<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Cell } from '$lib/rules/card/card';
  import type { RulesetId } from '$lib/rules/rulesets';
  import type { PlayerCard } from './card-state';
  import CardPager from './CardPager.svelte';
  import ScoreCard from './ScoreCard.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import type { Row } from './sections';
  import { sheetLayout, type SheetLayout } from './sheet-layout';

  /** Everybody's scores: on one sheet where that fits, or else on a card each. */
  interface Props {
    rules: RulesetId;
    /** A card's cells are left alone for as long as its item here is the same object. */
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

  let clientWidth = $state(0);
  let clientHeight = $state(0);
  const players = $derived(cards.length);
  const anyLarge = $derived(cards.some(({ large }) => large));

  const layout = $derived.by(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = {
      width: clientWidth / rem,
      height: height === 'fit' ? clientHeight / rem : Infinity,
    };
    return sheetLayout(room, rules, players, anyLarge);
  });

  $effect(() => onlayout(layout));
</script>

<div class={['room', height]} bind:clientWidth bind:clientHeight>
  {#if layout}
    <div id="card-{viewed}" class="paper viewed" role="tabpanel" aria-label={t.card.sheet()}>
      <ScoreSheet {rules} {cards} {viewed} {layout} {ontap} {onexplain} {onhouse} />
    </div>
  {:else if clientWidth > 0}
    <CardPager {cards} {viewed} {height} {onview}>
      {#snippet card(state, seat)}
        <ScoreCard
          {...state}
          ontap={(cell) => ontap(seat, cell)}
          onhouse={() => onhouse(seat)}
          {onexplain}
        />
      {/snippet}
    </CardPager>
  {/if}
</div>

<style>
  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--paper);
    color: var(--ink);
  }

  .paper {
    container: paper / inline-size;
  }

  .fit .paper {
    --room: 100cqh;
    overflow: hidden auto;
    container-type: size;
  }
</style>

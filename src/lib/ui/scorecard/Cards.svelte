<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Cell } from '$lib/rules/card/card';
  import type { Rules } from '$lib/rules/rulesets';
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
  const anyLarge = $derived(cards.some(({ large }) => large));
  const sheet = $derived(room && sheetLayout(room, rules, players, anyLarge));

  $effect(() => onlayout(sheet));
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
  }
</style>

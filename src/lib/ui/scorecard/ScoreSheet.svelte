<script lang="ts">
  import { hasHousePoints, type Cell } from '$lib/rules/card/card';
  import { hasManyColumns, RULESETS, type RulesetId } from '$lib/rules/rulesets';
  import { playerHue } from '../colours';
  import PlayerLabel from '../PlayerLabel.svelte';
  import { tabStopOf, type PlayerCard } from './card-state';
  import CardHalf from './CardHalf.svelte';
  import { columnHeading } from './column-heading';
  import HouseCells from './HouseCells.svelte';
  import RowCells from './RowCells.svelte';
  import { rowCounts, SECTIONS, type Row } from './sections';
  import type { SheetLayout } from './sheet-layout';
  import Totals from './Totals.svelte';

  /** Every player's columns on one sheet, with the labels once. */
  interface Props {
    rules: RulesetId;
    cards: readonly PlayerCard[];
    viewed: number;
    layout: SheetLayout;
    ontap: (seat: number, cell: Cell) => void;
    onexplain: (row: Row) => void;
    onhouse: (seat: number) => void;
  }

  const { rules, cards, viewed, layout, ontap, onexplain, onhouse }: Props = $props();
  const { columns } = $derived(RULESETS[rules]);
  const { upper, lower } = $derived(rowCounts(rules));
  const names = $derived(cards.map(({ name }) => name));
  const many = $derived(hasManyColumns(rules));
  const house = $derived(cards.some(({ card }) => hasHousePoints(card)));
  const tabStops = $derived(cards.map(tabStopOf));
  const [first] = $derived(cards);
</script>

<div
  class={['card', { many, house, halves: layout.halves, large: cards[viewed]?.large }]}
  style:width="{layout.width}rem"
  style:--label-width="{layout.label}rem"
  style:--player-width="{layout.player}rem"
  style:--players={cards.length}
  style:--cell="{layout.player / columns.length}rem"
  style:--rows={layout.halves ? Math.max(upper, lower) : upper + lower}
>
  {#each SECTIONS as section (section)}
    <div class={section}>
      <CardHalf
        {rules}
        {section}
        tabStop={section === 'upper' && !tabStops.some(Boolean)}
        {onexplain}
      >
        {#snippet cols()}
          {#each cards.keys() as seat (seat)}
            <col
              span={columns.length}
              class={['player', { lit: seat === viewed }]}
              style:--hue={playerHue(seat)}
            />
          {/each}
        {/snippet}
        {#snippet headings()}
          <tr class="names">
            <td></td>
            {#each cards as { name }, seat (seat)}
              <th scope="col" colspan={columns.length} class="player" style:--hue={playerHue(seat)}>
                <PlayerLabel {name} among={names} />
              </th>
            {/each}
          </tr>
          {#if many}
            <tr class="columns">
              <td></td>
              {#each cards.keys() as seat (seat)}
                {#each columns as column (column)}
                  <th scope="col" class="player" style:--hue={playerHue(seat)}>
                    {columnHeading(rules, column)}
                  </th>
                {/each}
              {/each}
            </tr>
          {/if}
        {/snippet}
        {#snippet cells(row)}
          {#each cards as state, seat (seat)}
            {const name = $derived(state.name)}
            {const owner = $derived({ name, hue: playerHue(seat) })}
            {const tabStop = $derived(tabStopOf(state))}
            <RowCells {state} {row} {owner} {tabStop} ontap={(cell) => ontap(seat, cell)} />
          {/each}
        {/snippet}
      </CardHalf>
    </div>
  {/each}
  {#if house}<HouseCells {cards} onopen={onhouse} />{/if}
  {#if first && !layout.halves}
    <div class={['totals', { always: cards[viewed]?.withTotals }]}>
      <Totals card={first.card} shared={cards} />
    </div>
  {/if}
</div>

<style>
  .card {
    --label: 0.9375rem;
    --label-colour: color-mix(in srgb, var(--ink) 13%, transparent);
    --figure: 1.1875rem;
    --widest-figure: calc(var(--cell) * 0.45);
    /* The tabs name the columns, unless the halves stand side by side. */
    --names: 0px;
    --head: 0px;
    --house-row: 0px;
    --totals: 0px;
    --given-up: 0px;
    --lowest-row: 2.25rem;
    --gap-between: 0.25rem;
    --box-room: calc(
      var(--room, 0px) - var(--names) - var(--head) - var(--gap-between) - var(--house-row) -
        var(--totals)
    );
    --row: clamp(var(--lowest-row) - var(--given-up), var(--box-room) / var(--rows), 4rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    margin-inline: auto;
  }

  .many {
    --head: 1.125rem;
  }

  .house {
    --house-row: 1.75rem;
    --given-up: 0.25rem;
  }

  .halves {
    --names: 1.125rem;
    --gap-between: 0px;
    --lowest-row: var(--least-row, var(--target));
    --upper-width: calc(var(--label-width) + var(--players) * var(--player-width));
    grid-template-columns: var(--upper-width) minmax(0, 1fr);
    /* None at 360 px with three players, where every box is just 44 px wide. */
    column-gap: clamp(0px, (100% - 2 * var(--upper-width) - 0.5rem) / 4, 12px);
  }

  .large {
    --label: 1.125rem;
    --figure: 1.5rem;
    --lowest-row: 3.5rem;
  }

  .card:not(.halves) .lower {
    --head: 0px;
    padding-block-start: var(--gap-between);
  }

  col {
    width: var(--cell);
  }

  /* A line where each player's three columns begin. */
  .many :is(.upper, .lower) :global(tbody td:nth-of-type(3n + 4)) {
    position: relative;
  }

  .many :is(.upper, .lower) :global(tbody td:nth-of-type(3n + 4))::before {
    position: absolute;
    inset-block: calc(-1 * var(--strip-gap));
    inset-inline-start: -0.5px;
    border-inline-start: 1px solid var(--edge);
    content: '';
  }

  .lit {
    background: light-dark(oklch(0.92 0.042 var(--hue)), oklch(0.3 0.042 var(--hue)));
  }

  td,
  th {
    padding: 0;
  }

  th {
    height: var(--height);
    color: var(--player);
    font-size: calc(var(--height) * 0.64);
    line-height: 1.3;
  }

  .names {
    --height: var(--names);
  }

  .names th {
    padding-inline: 2px;
    letter-spacing: -0.03em;
  }

  .columns {
    --height: var(--head);
  }

  .large .upper .columns th {
    position: sticky;
    inset-block-start: 0;
    z-index: 2;
    background: var(--paper);
  }

  .totals {
    display: none;
    margin-block: 6px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .always {
    display: block;
  }

  @container paper (height >= 54rem) {
    .card {
      --totals: 12rem;
    }

    .many {
      --totals: 14rem;
    }

    .house {
      --totals: 16rem;
    }

    .totals {
      display: block;
    }
  }
</style>

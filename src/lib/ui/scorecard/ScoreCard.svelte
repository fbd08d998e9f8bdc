<script lang="ts">
  import { hasHousePoints, type Cell } from '$lib/rules/card/card';
  import { hasManyColumns, RULESETS } from '$lib/rules/rulesets';
  import { tabStopOf, type CardState } from './card-state';
  import CardHalf from './CardHalf.svelte';
  import { columnHeading } from './column-heading';
  import HouseRow from './HouseRow.svelte';
  import RowCells from './RowCells.svelte';
  import { rowCounts, SECTIONS, type Row } from './sections';
  import Totals from './Totals.svelte';

  /**
   * One table with full names. Inside a size container named `short-card` that is too short for
   * that, the halves stand side by side; shorter still, a long lower half goes two boxes to a row.
   */
  interface Props extends CardState {
    ontap?: (cell: Cell) => void;
    onexplain?: (row: Row) => void;
    onhouse?: () => void;
  }

  const { ontap, onexplain, onhouse, ...state }: Props = $props();
  const { card, offers, picked } = $derived(state);
  const rules = $derived(card.rules);
  const { columns } = $derived(RULESETS[rules]);
  const { upper, lower } = $derived(rowCounts(rules));
  const tabStop = $derived(tabStopOf({ card, offers, picked }));
</script>

<div
  class={[
    'card',
    {
      triple: hasManyColumns(rules),
      long: lower > upper,
      large: state.large,
      house: hasHousePoints(card),
    },
  ]}
  style:--rows={upper + lower}
  style:--upper-rows={upper}
  style:--rows-side-by-side={Math.max(upper, lower)}
>
  {#each SECTIONS as section (section)}
    <div class={section}>
      <CardHalf {rules} {section} tabStop={!tabStop && section === 'upper'} {onexplain}>
        {#snippet cols()}<col span={columns.length} />{/snippet}
        {#snippet headings()}
          <tr>
            <td></td>
            {#each columns as column (column)}
              <th scope="col">{columnHeading(rules, column)}</th>
            {/each}
          </tr>
        {/snippet}
        {#snippet cells(row)}
          <RowCells {state} {row} {tabStop} ontap={(cell) => ontap?.(cell)} />
        {/snippet}
      </CardHalf>
    </div>
  {/each}
  {#if hasHousePoints(card)}<HouseRow {card} onopen={onhouse} />{/if}
  <div class={['totals', { always: state.withTotals }]}><Totals {card} /></div>
</div>

<style>
  .card {
    --label: 0.9375rem;
    --figure: 1.1875rem;
    /* However large the text, three digits leave a gap before the next box. */
    --widest-figure: 7cqw;
    --head: 1.125rem;
    --width: min(100cqw, 30rem);
    --cell: calc(var(--width) * 0.36);
    --house-row: 0px;
    --given-up: 0px;
    --box-room: calc(var(--room, 0px) - var(--house-row));
    /* The rows share the height that the card is given. */
    --row: clamp(
      2.25rem - var(--given-up),
      (var(--box-room) - var(--head) - 6px) / var(--rows),
      3.25rem
    );
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 30rem;
    align-items: start;
    margin-inline: auto;
    padding-inline: 6px 8px;
  }

  .triple {
    --cell: calc(var(--width) * 0.16);
  }

  /* The smallest phone has no height to spare, so each row gives up a little for one more. */
  .house {
    --house-row: 1.75rem;
    --given-up: 0.25rem;
  }

  .house.large {
    --house-row: 3rem;
  }

  .large {
    --label: 1.125rem;
    --figure: 1.5rem;
    --head: 1.625rem;
    --row: 3.5rem;
  }

  .triple.large {
    --cell: calc(var(--width) * 0.18);
  }

  col {
    width: var(--cell);
  }

  td {
    padding: 0;
  }

  th {
    height: var(--head);
    padding: 0;
    color: var(--player, var(--muted));
    font-size: calc(var(--head) * 0.72);
    line-height: 1;
    overflow-wrap: normal;
  }

  /* A heading stays in view only over its own table, so each half has one. */
  .large th {
    position: sticky;
    inset-block-start: 0;
    z-index: 2;
    background: var(--paper);
  }

  .lower {
    padding-block-start: 4px;
  }

  .card:not(.large) .lower {
    --head: 0px;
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

  @container short-card (height >= 48rem) {
    .card {
      --row: clamp(
        2.25rem - var(--given-up),
        (var(--box-room) - 16rem - var(--house-row)) / var(--rows),
        3.5rem
      );
    }

    .totals {
      display: block;
    }
  }

  /* A long card has two more rows, so it needs each layout up to a greater height. */
  @container short-card (48rem <= height < 52.5rem) {
    .long {
      --row: calc((var(--box-room) - var(--head) - 6px) / var(--rows));
    }

    .long .totals:not(.always) {
      display: none;
    }
  }

  @container short-card (32.875rem <= height < 37.5rem) and (width >= 19.5rem) {
    .long {
      --cell: calc(var(--width) * 0.17);
      --row: calc((var(--box-room) - var(--head)) / var(--rows-side-by-side));
      grid-template-columns: 44fr 46fr;
      column-gap: 8px;
      padding-inline: 2px 4px;
    }

    .card.long .lower {
      --head: inherit;
      padding: 0;
    }
  }

  @container short-card (height < 32.875rem) and (width >= 19.5rem) {
    .card {
      --cell: calc(var(--width) * 0.17);
      --row: max(
        var(--least-row, var(--target)) - var(--given-up),
        (var(--box-room) - var(--head)) / var(--rows-side-by-side)
      );
      grid-template-columns: 44fr 46fr;
      column-gap: 8px;
      padding-inline: 2px 4px;
    }

    /* At 360 px every cell is 44 px wide. Most of any more goes to the lower names and the gap. */
    .triple {
      --spare: max(0px, var(--width) - 360px);
      --cell: min(var(--width) * 44 / 360, 44px + var(--spare) / 16);
      grid-template-columns: calc(4 * var(--cell)) minmax(0, 1fr);
      column-gap: min(var(--spare) / 4, 8px);
      padding: 0;
    }

    .card:not(.large) .lower {
      --head: inherit;
      padding: 0;
    }
  }

  @container short-card (height < 25.875rem) and (width >= 19.5rem) {
    .long {
      --cell: calc(var(--width) * 0.13);
      --row: max(
        var(--least-row, var(--target)) - var(--given-up),
        (var(--box-room) - var(--head)) / var(--upper-rows)
      );
      grid-template-columns: calc(2 * var(--cell)) minmax(0, 1fr);
      column-gap: 6px;
      padding-inline: 0 2px;
    }

    .long .lower :global(:is(table, thead)) {
      display: block;
    }

    /* Five rows beside seven can be taller, which leaves room for the pictures. */
    .long .lower :global(tbody) {
      --row: clamp(2.75rem, (var(--box-room) - var(--head)) / 5, 3.625rem);
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: 6px;
    }

    .long .lower :global(tr) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) var(--cell);
    }

    /* One heading cannot stand over two columns. */
    .long .lower th {
      font-size: 0;
    }
  }

  /* Very large text on a narrow screen: three figures must still fit side by side. */
  @container (width < 15rem) {
    .card,
    .card.triple {
      --label: 7.5cqw;
      --figure: 8cqw;
      --cell: 19cqw;
      padding: 0 2px;
    }
  }
</style>

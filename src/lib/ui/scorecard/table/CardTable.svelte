<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Cell } from '$lib/rules/card/card';
  import { hasManyColumns, type Rules } from '$lib/rules/rulesets';
  import { playerHue } from '../../colours';
  import PlayerLabel from '../../PlayerLabel.svelte';
  import type { PlayerCard } from '../card-state';
  import { columnHeading } from '../column-heading';
  import BoxLabel from '../labels/BoxLabel.svelte';
  import { cardMeasures, labelStyle, NARROW, sheetMeasures } from '../layout/measures';
  import { pointsKindsOn } from '../other-points';
  import { rowsOf, SECTIONS, type Row } from '../sections';
  import type { Room, SheetLayout } from '../sheet-layout';
  import Totals from '../Totals.svelte';
  import BonusCell from './BonusCell.svelte';
  import CardCell from './CardCell.svelte';
  import { cellsFor, type BoxCell } from './cells';
  import PointsRow from './PointsRow.svelte';

  /** One card, or with `sheet` every player's columns beside one set of labels. */
  interface Props {
    rules: Rules;
    cards: readonly PlayerCard[];
    room: Room;
    sheet?: SheetLayout;
    /** This and each `seat` are indexes into `cards`. */
    viewed?: number;
    ontap: (seat: number, cell: Cell) => void;
    onexplain?: (row: Row) => void;
    onhouse?: (seat: number) => void;
  }

  const props: Props = $props();
  const { rules, cards, room, sheet, viewed = 0, ontap, onexplain, onhouse } = $derived(props);

  const cells = $derived(cellsFor(cards));
  const hasTabStop = $derived(cells.hasTabStop);
  const { columns } = $derived(rules);
  const many = $derived(hasManyColumns(rules));
  const shared = $derived(!!sheet);
  const players = $derived(cards.length);
  const names = $derived(cards.map(({ name }) => name));
  const shown = $derived(cards[viewed]);
  const large = $derived(!!shown?.large);
  const pointsKinds = $derived(pointsKindsOn(cards.map(({ card }) => card)));
  const pointsRows = $derived(pointsKinds.length);
  const measures = $derived(
    sheet
      ? sheetMeasures(room, { rules, large, pointsRows }, sheet, players)
      : cardMeasures(room, { rules, large, pointsRows }),
  );
  const { shape, width, sides, gap, cell, labels, rows } = $derived(measures);
  const narrow = $derived(room.width < NARROW);
  const totals = $derived(measures.totals || (shown?.withTotals && !sheet?.halves));

  const tap = ({ seat, box, column }: BoxCell): void => ontap(seat, { box, column });

  // A box that has just been filled is no longer a button, so it gives up the focus.
  $effect(() => {
    void cells;
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && focused.matches('.box:disabled')) focused.blur();
  });
</script>

<div
  class={['card', shape, { many, shared, large }]}
  style:max-width="{width}rem"
  style:padding-inline="{sides[0]}rem {sides[1]}rem"
  style:column-gap="{gap}rem"
  style:--room-width="{room.width}rem"
  style:--upper-width="{labels.upper + players * columns.length * cell}rem"
  style:--player-width="{columns.length * cell}rem"
  style:--cell="{cell}rem"
  style:--points-rows={pointsRows}
  style:--sheet-row={sheet && `${sheet.lowestRow}rem`}
  style:--label="{measures.label}rem"
  style:--figure="{measures.figure}rem"
>
  {#each SECTIONS as section (section)}
    {const style = $derived(labelStyle(labels[section]))}
    <table
      class={section}
      style:--share="{rows[section]}rem"
      style:--label-width="{labels[section]}rem"
      aria-label={t.card.sections[section]()}
    >
      <colgroup>
        <col />
        {#each { length: players }, seat}
          <col
            span={columns.length}
            class={{ boxes: true, lit: shared && seat === viewed }}
            style:--hue={shared ? playerHue(seat) : undefined}
          />
        {/each}
      </colgroup>
      <thead>
        {#if shared}
          <tr class="names">
            <td></td>
            {#each names as name, seat (seat)}
              <th scope="col" colspan={columns.length} class="player" style:--hue={playerHue(seat)}>
                <PlayerLabel {name} among={names} />
              </th>
            {/each}
          </tr>
        {/if}
        {#if many || !shared}
          <tr class="columns">
            <td></td>
            {#each { length: players }, seat}
              {#each columns as column (column)}
                <th
                  scope="col"
                  class={{ player: shared }}
                  style:--hue={shared ? playerHue(seat) : undefined}
                >
                  {columnHeading(rules, column)}
                </th>
              {/each}
            {/each}
          </tr>
        {/if}
      </thead>
      <tbody>
        {#each rowsOf(rules, section) as row (row)}
          <tr>
            <BoxLabel
              {rules}
              {row}
              {style}
              {narrow}
              tabStop={row === 'ones' && !hasTabStop}
              {onexplain}
            />
            {#if row === 'bonus'}
              {#each cells.bonuses as cell, at (at)}<BonusCell {cell} />{/each}
            {:else}
              {#each cells.boxes.get(row) ?? [] as cell, at (at)}
                <CardCell {cell} {shared} ontap={tap} />
              {/each}
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
  {#each pointsKinds as kind (kind)}<PointsRow {kind} {cards} onopen={onhouse} />{/each}
  {#if totals && shown}
    <div class="totals"><Totals card={shown.card} shared={shared ? cards : undefined} /></div>
  {/if}
</div>

<style>
  /* Worked out once for a table, and not again for each of its cells. */
  @property --row {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .card {
    --head: 1.125rem;
    --names: 0px;
    --points-row: 1.75rem;
    --lowest-row: var(--sheet-row, 2.25rem);
    /* The smallest phone has no height to spare, so each row gives up a little for one more. */
    --given-up: calc(0.25rem * var(--points-rows));
    --strip-gap: 2px;
    --strip: color-mix(in srgb, var(--ink) 6%, transparent);
    --label-colour: light-dark(
      oklch(0.88 0.04 var(--hue, var(--hue-0))),
      oklch(0.35 0.04 var(--hue, var(--hue-0)))
    );
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    margin-inline: auto;
  }

  .halves,
  .pairs {
    /* The tabs name a sheet's columns, unless its halves stand side by side. */
    --names: 1.125rem;
    --lowest-row: var(--least-row, var(--target));
    grid-template-columns: var(--upper-width) minmax(0, 1fr);
  }

  .large:not(.shared) {
    --head: 1.625rem;
    --points-row: 3rem;
  }

  .shared {
    --label-colour: color-mix(in srgb, var(--ink) 13%, transparent);
  }

  table {
    --row: max(var(--lowest-row) - var(--given-up), var(--share));
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }

  .tall .lower {
    margin-block-start: 4px;
  }

  .tall:is(.shared, :not(.large)) .lower {
    --head: 0px;
  }

  .boxes {
    width: var(--cell);
  }

  .lit {
    background: light-dark(oklch(0.92 0.042 var(--hue)), oklch(0.3 0.042 var(--hue)));
  }

  td,
  th {
    padding: 0;
  }

  th {
    height: var(--head);
    color: var(--player, var(--muted));
    font-size: calc(var(--head) * 0.72);
    line-height: 1;
    overflow-wrap: normal;
  }

  .shared th {
    font-size: calc(var(--head) * 0.64);
    line-height: 1.3;
  }

  .names th {
    --head: var(--names);
    padding-inline: 2px;
    letter-spacing: -0.03em;
  }

  /* A heading stays in view only over its own table, so each half of a large card has one. */
  .large .columns th {
    position: sticky;
    inset-block-start: 0;
    z-index: 2;
    background: var(--paper);
  }

  /* Each row is one strip, from its label to its last box. */
  tbody tr {
    height: var(--row);
  }

  tbody :global(td) {
    padding: 0;
    border-block: var(--strip-gap) solid transparent;
    outline-offset: -2px;
    background: var(--strip) padding-box;
  }

  tbody :global(td:last-child) {
    --strip-end: 2px;
    border-inline-end: var(--strip-end) solid transparent;
    border-start-end-radius: 12px;
    border-end-end-radius: 12px;
  }

  /* A line where each player's three columns begin. */
  .many tbody :global(td:nth-of-type(3n + 4)) {
    position: relative;
  }

  .many tbody :global(td:nth-of-type(3n + 4))::before {
    position: absolute;
    inset-block: calc(-1 * var(--strip-gap));
    inset-inline-start: -0.5px;
    border-inline-start: 1px solid var(--edge);
    content: '';
  }

  .pairs .lower,
  .pairs .lower thead {
    display: block;
  }

  .pairs .lower tbody {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: 6px;
  }

  .pairs .lower tr {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--cell);
  }

  /* One heading cannot stand over two columns. */
  .pairs .lower th {
    font-size: 0;
  }

  .totals {
    margin-block: 6px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>

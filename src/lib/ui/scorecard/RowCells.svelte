<script lang="ts">
  import { cellName } from '$lib/i18n/game-words';
  import { columnsOf, entryAt, sameCell, type Cell } from '$lib/rules/card/card';
  import BonusCell from './BonusCell.svelte';
  import type { CardState, Owner } from './card-state';
  import CardCell from './CardCell.svelte';
  import type { Row } from './sections';

  /** One card's cells in one row. */
  interface Props {
    state: CardState;
    row: Row;
    owner?: Owner;
    tabStop: Cell | undefined;
    ontap: (cell: Cell) => void;
  }

  const { state, row, owner, tabStop, ontap }: Props = $props();
  // Derived one by one, so that a change to one of them does not redraw the cells for the others.
  const { card, offers, picked, advised, latest } = $derived(state);
  const { rollsRemain = false, editable = false, disabled = false } = $derived(state);
</script>

{#each columnsOf(card) as column (column)}
  {#if row === 'bonus'}
    <BonusCell {card} {column} {owner} />
  {:else}
    {const cell = $derived({ box: row, column })}
    <CardCell
      name={cellName(card.rules, cell)}
      {owner}
      {column}
      entry={entryAt(card, cell)}
      offer={offers?.find((offer) => sameCell(offer, cell))}
      {rollsRemain}
      {editable}
      {disabled}
      mark={sameCell(picked, cell) ? 'picked' : sameCell(latest, cell) ? 'latest' : undefined}
      advised={sameCell(advised, cell)}
      tabStop={sameCell(tabStop, cell)}
      ontap={() => ontap(cell)}
    />
  {/if}
{/each}

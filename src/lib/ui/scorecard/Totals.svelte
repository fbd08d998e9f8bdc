<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatSigned } from '$lib/i18n/formats';
  import { cardTotal, columnTotals, type Card } from '$lib/rules/card/card';
  import { hasManyColumns } from '$lib/rules/rulesets';
  import { playerHue } from '../colours';
  import PlayerLabel from '../PlayerLabel.svelte';
  import { columnHeading } from './column-heading';
  import { pointsKindsOn, pointsOf, pointsTitle } from './other-points';

  /** The sums of one card, or with `shared` those of every card on its sheet. */
  const { card, shared }: { card: Card; shared?: readonly { name: string; card: Card }[] } =
    $props();

  const cards = $derived(shared?.map((player) => player.card) ?? [card]);
  const names = $derived(shared?.map(({ name }) => name) ?? []);
  const { rules } = $derived(card);
  const { columns } = $derived(rules);
  const totals = $derived(
    cards.flatMap((one) => columns.map((column) => columnTotals(one, column))),
  );

  const PARTS = ['upper', 'bonus', 'lower', 'extra', 'total'] as const;
  const parts = $derived(
    PARTS.filter((part) => {
      if (part === 'extra') return columns.some((column) => rules.extraBonus(column) > 0);
      // One column's total is the grand total.
      return part !== 'total' || hasManyColumns(rules);
    }),
  );
</script>

<table class={{ shared }} style:--columns={totals.length} aria-label={t.card.totals()}>
  <colgroup><col /><col span={totals.length} /></colgroup>
  <thead>
    <tr>
      <td></td>
      {#if shared}
        {#each shared as { name }, at (at)}
          <th scope="col" colspan={columns.length}>
            <PlayerLabel {name} among={names} />
          </th>
        {/each}
      {:else}
        {#each columns as column (column)}
          <th scope="col">{columnHeading(rules, column)}</th>
        {/each}
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each parts as part (part)}
      <tr class={part}>
        <th scope="row">{t.card.sums[part]()}</th>
        {#each totals as sums, at (at)}<td>{formatNumber(sums[part])}</td>{/each}
      </tr>
    {/each}
    {#each pointsKindsOn(cards) as kind (kind)}
      <tr>
        <th scope="row">{pointsTitle(kind)}</th>
        {#each cards as one, at (at)}
          {const points = $derived(pointsOf(one, kind))}
          <td colspan={columns.length}>{points === undefined ? '' : formatSigned(points)}</td>
        {/each}
      </tr>
    {/each}
    <tr class="total grand">
      <th scope="row">{t.card.grandTotal()}</th>
      {#each cards as one, at (at)}
        <td
          colspan={columns.length}
          class={{ player: shared }}
          style:--hue={shared && playerHue(at)}
        >
          {formatNumber(cardTotal(one))}
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    --percent: calc(var(--room-width, 100cqw) / 100);
    width: 100%;
    border-collapse: collapse;
    font-size: min(var(--label, 1rem), 6.5 * var(--percent));
    table-layout: fixed;
  }

  /* Under a card, the sums stand in its columns. */
  col + col {
    width: var(--cell, calc(58% / var(--columns)));
  }

  thead th {
    padding-inline: 2px;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  td,
  tbody th {
    padding: 4px 0;
  }

  td {
    /* However large the text, four digits leave a gap before the next column. */
    font-size: min(1em, 6 * var(--percent));
    text-align: center;
    white-space: nowrap;
  }

  tbody th {
    padding-inline-start: 10px;
    font-weight: 500;
    line-height: 1.2;
    text-align: start;
    hyphens: auto;
  }

  .shared tbody th {
    padding-inline-start: 6px;
    font-size: min(1em, 3.4 * var(--percent));
  }

  .total > * {
    border-block-start: 1px solid var(--line);
    font-weight: 800;
  }

  .grand td {
    color: var(--player, var(--accent));
    font-size: var(--title);
  }
</style>

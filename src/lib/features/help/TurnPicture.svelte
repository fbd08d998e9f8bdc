<script lang="ts">
  import { t } from '$lib/i18n';
  import { boxName } from '$lib/i18n/game-words';
  import { emptyCard } from '$lib/rules/card/card';
  import { holdFor, isHeld, type Dice, type Held } from '$lib/rules/dice/dice';
  import { offersFor } from '$lib/rules/card/offers';
  import type { Rules } from '$lib/rules/rulesets';
  import Die from '$lib/ui/dice/Die.svelte';
  import Marked from '$lib/ui/Marked.svelte';
  import CardCell from '$lib/ui/scorecard/table/CardCell.svelte';
  import { cellsFor } from '$lib/ui/scorecard/table/cells';
  import { columnHeading } from '$lib/ui/scorecard/column-heading';

  /** One turn, drawn with the game's own dice and boxes. The captions say all that it shows. */
  const { rules }: { rules: Rules } = $props();

  const FIRST: Dice = [5, 2, 5, 1, 3];
  const LAST: Dice = [5, 5, 5, 6, 5];

  const columns = $derived(rules.columns);
  const fives = $derived.by(() => {
    const card = emptyCard(rules);
    const offers = offersFor(card, LAST).filter(({ box }) => box === 'fives');
    return cellsFor([{ name: '', card, offers, picked: offers.at(-1) }]).boxes.get('fives') ?? [];
  });
  const ignore = (): void => {};
</script>

{#snippet dice(faces: Dice, held: Held)}
  <div class="picture felt" aria-hidden="true" inert>
    {#each faces as face, index (index)}
      <Die {index} {face} held={isHeld(held, index)} advised={false} disabled ontap={ignore} />
    {/each}
  </div>
{/snippet}

<ol>
  <li>
    <Marked text={t.turnPicture.roll()} />
    {@render dice(FIRST, 0)}
  </li>
  <li>
    <Marked text={t.turnPicture.keep()} />
    {@render dice(FIRST, holdFor(FIRST, [5, 5]))}
  </li>
  <li>
    <Marked text={t.turnPicture.rollAgain()} />
    {@render dice(LAST, 0)}
  </li>
  <li>
    <Marked text={columns.length > 1 ? t.turnPicture.pickColumn() : t.turnPicture.pick()} />
    <table class="picture" aria-hidden="true" inert>
      <thead>
        <tr>
          <td></td>
          {#each columns as column (column)}<th>{columnHeading(rules, column)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th>{boxName('fives')}</th>
          {#each fives as cell (cell.column)}<CardCell {cell} />{/each}
        </tr>
      </tbody>
    </table>
  </li>
</ol>

<style>
  ol {
    --die: 36px;
    --row: var(--target);
    --figure: 1.1875rem;
    display: grid;
    gap: 8px;
    padding-inline-start: 1.4em;
  }

  .picture {
    width: 100%;
    max-width: 17rem;
    margin-block-start: 4px;
  }

  .felt {
    display: flex;
    justify-content: space-evenly;
    padding-block: 7px 11px;
    border-radius: var(--radius);
  }

  table {
    border-spacing: 0;
    table-layout: fixed;
  }

  thead {
    color: var(--muted);
    font-size: var(--small);
  }

  thead td {
    width: 5.5rem;
  }

  tbody th {
    text-align: start;
  }
</style>

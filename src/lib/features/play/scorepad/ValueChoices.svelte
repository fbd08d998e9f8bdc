<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList, formatNumber } from '$lib/i18n/formats';
  import { entryAt, type Card, type Cell, type Entry } from '$lib/rules/card/card';
  import { FACES } from '$lib/rules/dice/dice';
  import type { OfferRefusal } from '$lib/rules/refusals';
  import { boxRule } from '$lib/rules/rulesets';
  import { choicesFor, type FiveOfAKindChoice, type ValueChoice } from '$lib/rules/card/scorepad';

  interface Props {
    card: Card;
    cell: Cell;
    /** `warning` is a rule of order that the choice breaks. */
    onchoose: (entry: Entry, warning?: OfferRefusal) => void;
  }

  const { card, cell, onchoose }: Props = $props();

  const rule = $derived(boxRule(card.rules, cell.box));
  const face = $derived(rule.face);
  const sums = $derived(!face && !rule.prize);
  const now = $derived(entryAt(card, cell));
  const { values, chips } = $derived(choicesFor(card, cell));

  function words(points: number): string {
    if (face) return t.scorepad.countOfFace({ count: points / face, face });
    if (points === 0) return t.scorepad.notMade();
    return sums ? formatNumber(points) : t.scorepad.made();
  }

  function chipWords({ faces, joker }: FiveOfAKindChoice): string {
    if (faces.length === FACES.length) return t.scorepad.fiveOfAKind({ joker });
    if (face && faces.length === FACES.length - 1) return t.scorepad.fiveOfAnotherFace({ joker });
    const named = faces.map((one) => t.scorepad.severalOf({ face: one }));
    return t.scorepad.fiveOf({ faces: formatList(named, 'commas'), joker });
  }

  function worthWords({ points, extra }: Pick<Entry, 'points' | 'extra'>): string {
    const worth = { points: points * cell.column, extra };
    return extra ? t.scorepad.worthWithExtra(worth) : t.scorepad.worth(worth);
  }

  /** Not where the button's own words say it: "none", or a sum that is not multiplied. */
  const showsWorth = ({ points, extra }: Entry): boolean =>
    extra > 0 || (points === 0 ? !face : !sums || cell.column > 1);

  const isNow = ({ points, extra }: Entry): boolean =>
    now?.points === points && now.extra === extra;

  function choose({ entry, refusal }: ValueChoice): void {
    // The same value again keeps the dice.
    onchoose(now && isNow(entry) ? now : entry, refusal);
  }
</script>

{#if sums}<p class="note">
    {rule.matchingOnly ? t.scorepad.sumOfMatching() : t.scorepad.sumOfDice()}
  </p>{/if}
<div class={['values', { sums }]}>
  {#each values as choice (choice.entry.points)}
    {const { points, extra } = $derived(choice.entry)}
    {const named = $derived({ value: words(points), points: points * cell.column, extra })}
    <button
      class={['button', { none: points === 0, bonus: extra > 0 }]}
      aria-label={extra
        ? t.scorepad.valueAndWorthWithExtra(named)
        : t.scorepad.valueAndWorth(named)}
      aria-current={isNow(choice.entry) || undefined}
      onclick={() => choose(choice)}
    >
      {words(points)}
      {#if showsWorth(choice.entry)}<span>{worthWords(choice.entry)}</span>{/if}
    </button>
  {/each}
</div>
{#if chips.length > 0}
  <div class="chips" role="group" aria-label={t.scorepad.onlyFiveOfAKind()}>
    {#each chips as chip (chip.faces[0])}
      <button
        aria-current={(!!now?.extra && now.points === chip.entry.points) || undefined}
        onclick={() => onchoose(chip.entry, chip.refusal)}
      >
        {chipWords(chip)}
        <b>{worthWords(chip.entry)}</b>
      </button>
    {/each}
  </div>
{/if}

<style>
  .values {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: 8px;
  }

  .button {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 0;
    min-height: 52px;
    padding: 0;
    background: var(--raised);
  }

  span {
    color: var(--accent);
  }

  .sums {
    grid-template-columns: repeat(auto-fit, minmax(max(2.75rem, 15%), 1fr));
    gap: 4px;
    margin-top: -6px;
  }

  /* A phone on its side. */
  @container (width > 30rem) {
    .sums {
      grid-template-columns: repeat(10, 1fr);
    }
  }

  .sums .button {
    flex-direction: column;
    gap: 0;
    min-height: var(--target);
    border-width: 1px;
    border-radius: 10px;
    font-size: 1.125rem;
  }

  .sums span {
    font-size: 0.75rem;
  }

  .sums .none {
    grid-column: span 2;
    font-size: var(--small);
  }

  .sums .bonus {
    grid-column: span 2;
  }

  div button[aria-current] {
    border: 3px solid var(--accent);
    background: var(--accent-wash);
  }

  .chips {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(6rem, 100%), 1fr));
    gap: 4px;
  }

  .chips button {
    min-height: var(--target);
    padding: 2px 10px;
    border: 1px solid var(--gold-edge);
    border-radius: 22px;
    background: color-mix(in srgb, var(--gold) 22%, var(--paper));
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.1;
  }

  b {
    display: inline-block;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import type { Column } from '$lib/rules/card/boxes';
  import { columnTotals, type Card } from '$lib/rules/card/card';
  import { hasManyColumns, RULESETS } from '$lib/rules/rulesets';
  import Marked from '../Marked.svelte';
  import type { Owner } from './card-state';

  const { card, column, owner }: { card: Card; column: Column; owner: Owner | undefined } =
    $props();
  const { upper, bonus, margin, bonusInReach } = $derived(columnTotals(card, column));
  const needs = $derived(RULESETS[card.rules].upperBonus.needs * column);
  const cell = $derived(
    hasManyColumns(card.rules) ? t.cell({ box: t.card.bonus(), column }) : t.card.bonus(),
  );

  const words = $derived.by(() => {
    if (bonus) return t.card.bonusWon({ cell, bonus });
    if (!bonusInReach) return t.card.bonusOutOfReach({ cell });
    const values = { cell, upper, needs, margin: Math.abs(margin) };
    if (margin === 0) return t.card.bonusOnCourse(values);
    return margin > 0 ? t.card.bonusAhead(values) : t.card.bonusBehind(values);
  });
</script>

<td aria-label={owner ? t.card.owned({ words, name: owner.name }) : words} tabindex="-1" data-stop>
  {#if bonus}
    <div class="won">✓<b>{formatNumber(bonus)}</b></div>
  {:else if bonusInReach}
    <div class="progress"><Marked text={t.card.bonusProgress({ upper, needs })} /></div>
    <div class="bar"><i style:width="{(100 * upper) / needs}%"></i></div>
  {:else}
    ✕
  {/if}
</td>

<style>
  td {
    color: var(--muted);
    font-size: calc(min(var(--figure), var(--widest-figure)) * 0.74);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .won {
    color: var(--accent);
  }

  .won b {
    display: block;
    font-size: 1.2em;
    font-weight: 800;
  }

  .progress {
    font-size: 0.78em;
  }

  .progress :global(b) {
    display: block;
    color: var(--ink);
    font-size: 1.25em;
  }

  .bar {
    width: min(76%, 4rem);
    margin: 1px auto 0;
    overflow: hidden;
    border-radius: 2px;
    background: color-mix(in srgb, var(--ink) 18%, transparent);
  }

  i {
    display: block;
    border-block-start: 3px solid var(--accent);
    transition: width 0.4s;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList, formatNumber, joinSentences } from '$lib/i18n/formats';
  import { boxName } from '$lib/i18n/game-words';
  import { houseFieldsOf, houseRuleExample, houseRuleName } from '$lib/i18n/house-words';
  import { type BoxRule, type Column } from '$lib/rules/card/boxes';
  import {
    boxRule,
    fullRounds,
    hasManyColumns,
    RULESETS,
    type Box,
    type Rules,
  } from '$lib/rules/rulesets';
  import DiceRow from '$lib/ui/dice/DiceRow.svelte';
  import Marked from '$lib/ui/Marked.svelte';
  import { boxGuide } from '$lib/ui/scorecard/box-guide';

  const { rules }: { rules: Rules } = $props();
  const rounds = $derived(fullRounds(rules));

  /** "63, 126 or 189"; a single figure where the columns do not differ. */
  const byColumn = (figure: (column: Column) => number): string =>
    formatList([...new Set(rules.columns.map(figure))], 'or');

  const bonus = $derived({
    needs: byColumn((column) => rules.upperBonus.needs * column),
    bonus: byColumn((column) => rules.upperBonus.points * column),
  });
  const fiveOfAKind = $derived({
    prize: boxRule(rules, rules.fiveOfAKindBox).prize ?? 0,
    extra: byColumn((column) => rules.extraBonus(column)),
  });
</script>

{#snippet guide(name: string, text: string, rule: BoxRule<Box>)}
  <div>
    <dt>{name}</dt>
    <dd>
      {text}
      <span><DiceRow faces={rule.example} /> = {formatNumber(rule.points(rule.example))}</span>
    </dd>
  </div>
{/snippet}

{#if rules.house}
  <h3>{t.houseRules.title()}</h3>
  <dl class="panel stack house">
    {#each houseFieldsOf(rules) as field (field)}
      <div>
        <dt>{houseRuleName(rules, field)}</dt>
        <dd>{houseRuleExample(rules, field)}</dd>
      </div>
    {/each}
  </dl>
  <p class="note">{joinSentences(t.help.houseRulesFirst(), t.houseRules.ownScores())}</p>
{/if}

{#if hasManyColumns(rules)}
  <p>
    {rules.house?.order === 'across'
      ? t.help.threeColumnsAcross({ rounds })
      : t.help.threeColumns({ rounds })}
  </p>
{/if}
<p>
  <Marked
    text={hasManyColumns(rules)
      ? t.help.threeBonuses(bonus)
      : t.help.oneColumn({ rounds, ...bonus })}
  />
  {#if rules.upperBonus.needs === RULESETS[rules.id].upperBonus.needs}{t.help.threeOfEach()}{/if}
</p>

<!-- That house rule takes the place of the ruleset's own, and is explained above. -->
{#if !rules.house?.secondFive}
  <h3>{t.help.furtherFiveOfAKind()}</h3>
  <p><Marked text={t.help.fiveOfAKind[rules.id](fiveOfAKind)} /></p>
  {#if rules.hasJokers}<p>{t.help.joker()}</p>{/if}
{/if}

<h3>{t.help.boxes()}</h3>
<dl class="panel stack">
  {@render guide(t.help.upperBoxes(), t.help.upperBoxesGuide(), boxRule(rules, 'sixes'))}
  {#each rules.boxes.filter(({ face }) => !face) as rule (rule.box)}
    {@render guide(boxName(rule.box), boxGuide(rules, rule.box), rule)}
  {/each}
</dl>

<style>
  dl,
  dd {
    margin: 0;
  }

  .house {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  dt,
  span {
    display: block;
    font-weight: 700;
  }

  span {
    margin-top: 4px;
  }
</style>

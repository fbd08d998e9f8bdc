<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList, formatNumber } from '$lib/i18n/formats';
  import { boxName } from '$lib/i18n/game-words';
  import { houseRuleExample, houseRuleName } from '$lib/i18n/house-words';
  import { boxRule, hasManyColumns, type Box, type Rules } from '$lib/rules/rulesets';
  import DiceRow from '../dice/DiceRow.svelte';
  import Marked from '../Marked.svelte';
  import Dialog from '../Dialog.svelte';
  import { boxGuide, houseRulesFor, justEnough } from './box-guide';

  interface Props {
    rules: Rules;
    box: Box | 'bonus';
    onclose: () => void;
  }

  const { rules, box, onclose }: Props = $props();
  const { columns, upperBonus } = $derived(rules);

  function byColumn(points: number): string {
    if (!hasManyColumns(rules)) return formatNumber(points);
    const each = columns.map((column) => t.boxGuides.inColumn({ points: points * column, column }));
    return formatList(each, 'commas');
  }
</script>

{#if box === 'bonus'}
  <Dialog title={t.card.sums.bonus()} {onclose}>
    <p><Marked text={t.boxGuides.bonusNeeds({ points: byColumn(upperBonus.needs) })} /></p>
    <p><Marked text={t.boxGuides.bonusWins({ points: byColumn(upperBonus.points) })} /></p>
    <p>{justEnough(upperBonus.needs)} {t.boxGuides.bonusMarks()}</p>
  </Dialog>
{:else}
  {const rule = $derived(boxRule(rules, box))}
  {const points = $derived(byColumn(rule.points(rule.example)))}
  <Dialog title={boxName(box)} {onclose}>
    <p>{boxGuide(rules, box)}</p>
    <p style:--die="44px"><DiceRow faces={rule.example} /></p>
    <p><Marked text={t.boxGuides.example({ points })} /></p>
    {#each houseRulesFor(rules, box) as field (field)}
      <p class="panel">
        <b>{houseRuleName(rules, field)}</b><br />{houseRuleExample(rules, field)}
      </p>
    {/each}
  </Dialog>
{/if}

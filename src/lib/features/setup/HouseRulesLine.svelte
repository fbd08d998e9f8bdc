<script lang="ts">
  import { t } from '$lib/i18n';
  import {
    FORCED_YATZY,
    houseRuleExample,
    houseRuleName,
    houseRulesText,
    isForcedYatzy,
  } from '$lib/i18n/house-words';
  import { formatFacts } from '$lib/i18n/formats';
  import { houseRuleFits, houseValues, rulesFor, type HouseRules } from '$lib/rules/house';
  import { RULESETS, type RulesetId } from '$lib/rules/rulesets';
  import Choice from '$lib/ui/Choice.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import OptionLine from './OptionLine.svelte';
  import PointsField from './PointsField.svelte';

  interface Props {
    ruleset: RulesetId;
    /** As they were chosen, so some may only say what the ruleset says. */
    house: HouseRules;
    onchange: (house: HouseRules) => void;
  }

  const { ruleset, house, onchange }: Props = $props();

  const SWITCHES = [
    { field: 'fiveAlikeIsFullHouse', on: true },
    { field: 'secondFive', on: 'any-box' },
  ] as const;

  const rules = $derived(rulesFor({ rules: ruleset, house }));
  const forced = $derived(rulesFor({ rules: 'yatzy', house: FORCED_YATZY }));
  const usual = $derived(RULESETS[ruleset].upperBonus);
  const orders = $derived([
    { value: 'any' as const, label: t.houseRules.anyOrder() },
    ...(['down', 'across'] as const)
      .filter((value) => houseRuleFits(ruleset, 'order', value))
      .map((value) => ({ value, label: t.houseRules.inForce[value]() })),
  ]);

  const change = (part: HouseRules): void => onchange({ ...house, ...part });
</script>

{#snippet points(field: 'bonusAt' | 'bonus', label: string, usual: number)}
  {const values = $derived(houseValues(field))}
  {#if 'least' in values}
    <PointsField
      {label}
      {usual}
      {...values}
      note={houseRuleExample(rules, field)}
      value={house[field]}
      onchange={(value) => change({ [field]: value })}
    />
  {/if}
{/snippet}

<OptionLine
  title={t.houseRules.title()}
  summary={houseRulesText(rules) || t.houseRules.none()}
  active={!!rules.house}
  clear={t.houseRules.clear()}
  onclear={() => onchange({})}
>
  {#if ruleset === 'yatzy'}
    <Toggle
      label={t.houseRules.forcedYatzy()}
      note={formatFacts([houseRuleName(forced, 'order'), houseRuleName(forced, 'bonusAt')])}
      checked={isForcedYatzy(rules)}
      onchange={(on) => change(on ? FORCED_YATZY : { order: undefined, bonusAt: undefined })}
    />
  {/if}
  <div>
    <Choice
      legend={t.houseRules.order()}
      options={orders}
      chosen={house.order ?? 'any'}
      onchange={(order) => change({ order: order === 'any' ? undefined : order })}
    />
    <p class="note example" aria-live="polite">{houseRuleExample(rules, 'order')}</p>
  </div>
  {@render points('bonusAt', t.houseRules.needed(), usual.needs)}
  {@render points('bonus', t.houseRules.worth(), usual.points)}
  {#each SWITCHES as { field, on } (field)}
    {#if houseRuleFits(ruleset, field, on)}
      <Toggle
        label={houseRuleName(rules, field)}
        note={houseRuleExample(rules, field)}
        checked={house[field] === on}
        onchange={(checked) => change({ [field]: checked ? on : undefined })}
      />
    {/if}
  {/each}
  <p class="note">{t.houseRules.ownScores()}</p>
</OptionLine>

<style>
  /* Room is kept for it, so that the choices stay under the finger. */
  .example {
    min-height: 2.7em;
    margin-top: 6px;
  }
</style>

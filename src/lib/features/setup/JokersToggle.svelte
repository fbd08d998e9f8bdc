<script lang="ts">
  import { t } from '$lib/i18n';
  import { RULESETS, type RulesetId } from '$lib/rules/rulesets';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { gameOf } from './games';

  const { rules, onchange }: { rules: RulesetId; onchange: (jokers: boolean) => void } = $props();
</script>

{#if rules !== 'kniffel' && rules !== 'yatzy'}
  <Toggle
    label={t.setup.jokers()}
    note={t.setup.variants[rules]({ extra: RULESETS[rules].extraBonus(1) })}
    checked={rules !== gameOf(rules)}
    {onchange}
  />
{/if}

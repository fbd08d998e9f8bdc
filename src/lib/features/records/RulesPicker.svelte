<script lang="ts">
  import { t } from '$lib/i18n';
  import { houseRulesText } from '$lib/i18n/house-words';
  import type { RulesChoice } from '$lib/rules/house';
  import type { Rules } from '$lib/rules/rulesets';
  import RulesetChoice from '$lib/ui/RulesetChoice.svelte';

  /** Picks a game, and then among the house rules by which it has been played. */
  interface Props {
    /** In any order, and with repeats. */
    offered: readonly Rules[];
    chosen: Rules;
    onchange: (choice: RulesChoice) => void;
  }

  const { offered, chosen, onchange }: Props = $props();

  const variants = $derived(
    [...new Set(offered)]
      .filter(({ id }) => id === chosen.id)
      .sort((a, b) => +!!a.house - +!!b.house),
  );

  function choose(key: string): void {
    onchange({ rules: chosen.id, house: variants.find((rules) => rules.key === key)?.house });
  }
</script>

<RulesetChoice
  offered={offered.map(({ id }) => id)}
  chosen={chosen.id}
  onchange={(rules) => onchange({ rules })}
/>
{#if variants.length > 1}
  <select class="field" aria-label={t.houseRules.title()} bind:value={() => chosen.key, choose}>
    {#each variants as rules (rules.key)}
      <option value={rules.key}>{houseRulesText(rules) || t.houseRules.clear()}</option>
    {/each}
  </select>
{:else if chosen.house}
  <p class="note">{houseRulesText(chosen)}</p>
{/if}

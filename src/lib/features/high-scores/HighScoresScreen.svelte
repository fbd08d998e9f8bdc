<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { DICE_KINDS } from '$lib/rules/game/game';
  import { highScores, filledLists, type ListId } from '$lib/state/high-scores';
  import { settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import RulesetChoice from '$lib/ui/RulesetChoice.svelte';
  import type { Snapshot } from '@sveltejs/kit';
  import HighScoreList from './HighScoreList.svelte';

  let wanted: ListId | null = $state.raw($settings.lastTable);

  const lists = $derived($filledLists ?? []);
  const ofWantedRules = $derived(lists.filter(({ rules }) => rules === wanted?.rules));
  const shown = $derived(
    ofWantedRules.find(({ dice }) => dice === wanted?.dice) ?? ofWantedRules[0] ?? lists[0],
  );
  const rules = $derived(shown?.rules);
  const dice = $derived(shown?.dice);
  const kinds = $derived(
    DICE_KINDS.filter((kind) => lists.some((list) => list.rules === rules && list.dice === kind)),
  );
  const scores = $derived(rules && dice && highScores(rules, dice));

  export const snapshot: Snapshot<ListId | null> = {
    capture: () => wanted,
    restore: (list) => (wanted = list),
  };
</script>

<Page title={t.highScores.title()} back={address.home()}>
  {#if rules && dice}
    <div class="stack">
      <RulesetChoice
        offered={lists.map((list) => list.rules)}
        chosen={rules}
        onchange={(chosen) => (wanted = { rules: chosen, dice })}
      />
      {#if kinds.includes('real')}
        <Choice
          legend={t.highScores.dice()}
          bare
          options={kinds.map((value) => ({ value, label: t.diceKinds[value]() }))}
          chosen={dice}
          onchange={(chosen) => (wanted = { rules, dice: chosen })}
        />
      {/if}
    </div>
    {#if $scores}<HighScoreList scores={$scores} />{/if}
  {:else if $filledLists}
    <p class="panel">{t.highScores.empty()}</p>
  {/if}
</Page>

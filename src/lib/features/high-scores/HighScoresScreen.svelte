<script lang="ts">
  import { opponentsFrom } from '$lib/features/challenge/rivals/opponents';
  import { rivalriesIn } from '$lib/features/records/head-to-head';
  import { recordsIn } from '$lib/features/records/record-holders';
  import { rulesOnShow } from '$lib/features/records/rules-on-show';
  import RulesPicker from '$lib/features/records/RulesPicker.svelte';
  import { t } from '$lib/i18n';
  import { DICE_KINDS } from '$lib/rules/game/game';
  import { rulesFor } from '$lib/rules/house';
  import { challenges } from '$lib/state/challenges';
  import { finishedGames } from '$lib/state/games';
  import { highScores, filledLists, type ListId } from '$lib/state/high-scores';
  import { settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';
  import type { Snapshot } from '@sveltejs/kit';
  import HighScoreList from './HighScoreList.svelte';
  import RecordTiles from './RecordTiles.svelte';
  import Rivalries from './Rivalries.svelte';

  let wanted: ListId | null = $state.raw($settings.lastTable);

  const lists = $derived($filledLists ?? []);
  const offered = $derived(lists.map(rulesFor));
  const rules = $derived(rulesOnShow(offered, wanted));
  const kinds = $derived(
    DICE_KINDS.filter((kind) => lists.some((one) => rulesFor(one) === rules && one.dice === kind)),
  );
  const dice = $derived(kinds.find((kind) => kind === wanted?.dice) ?? kinds[0]);
  const scores = $derived(rules && dice && highScores(rules.id, dice, rules.house));

  export const snapshot: Snapshot<ListId | null> = {
    capture: () => wanted,
    restore: (list) => (wanted = list),
  };

  // Nothing is drawn before what stands above it, so nothing moves under a finger.
  const loaded = $derived([$filledLists, $finishedGames, $challenges].every(Boolean));
  const games = $derived($finishedGames ?? []);
  const rivalries = $derived(rivalriesIn(games, opponentsFrom($challenges ?? [])));
</script>

{#if loaded}
  {#if rivalries.length > 0}<Rivalries {rivalries} />{/if}
  {#if rules && dice}
    {const list = $derived({ rules: rules.id, house: rules.house, dice })}
    <div class="stack">
      <RulesPicker {offered} chosen={rules} onchange={(choice) => (wanted = { ...choice, dice })} />
      {#if kinds.length > 1}
        <Choice
          legend={t.highScores.dice()}
          bare
          options={kinds.map((value) => ({ value, label: t.diceKinds[value]() }))}
          chosen={dice}
          onchange={(chosen) => (wanted = { ...list, dice: chosen })}
        />
      {/if}
      <RecordTiles records={recordsIn(games, list)} rules={rules.id} />
    </div>
    <section class="stack">
      <h2>{t.records.topTen()}</h2>
      {#if $scores}<HighScoreList scores={$scores} />{/if}
    </section>
  {:else}
    <p class="panel">{t.highScores.empty()}</p>
  {/if}
{/if}

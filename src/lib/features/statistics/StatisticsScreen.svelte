<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { opponentsFrom } from '$lib/features/challenge/rivals/opponents';
  import { challenges } from '$lib/state/challenges';
  import { t } from '$lib/i18n';
  import { playerName } from '$lib/i18n/player-names';
  import { DICE_KINDS } from '$lib/rules/game/game';
  import { DEFAULT_RULES, RULESETS } from '$lib/rules/rulesets';
  import type { Renaming } from '$lib/state/renaming';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import RulesetChoice from '$lib/ui/RulesetChoice.svelte';
  import { personKeyIn } from '$lib/rules/players/people';
  import { finishedGames } from '$lib/state/games';
  import { resultsOf, peopleIn, statisticsOf, type Filter } from './statistics';
  import NoGames from '$lib/features/history/NoGames.svelte';
  import type { Snapshot } from '@sveltejs/kit';
  import Figures from './Figures.svelte';
  import RenameDialog from './RenameDialog.svelte';

  const diceOptions = $derived([
    { value: 'both' as const, label: t.statistics.allDice() },
    ...DICE_KINDS.map((value) => ({ value, label: t.diceKinds[value]() })),
  ]);

  const chosen: { -readonly [Part in keyof Filter]?: Filter[Part] } = $state({});
  let renaming: string | null = $state(null);
  let lastRenaming: Renaming | null = $state.raw(null);

  export const snapshot: Snapshot<Partial<Filter>> = {
    capture: () => ({ ...chosen }),
    restore: (filter) => Object.assign(chosen, filter),
  };

  const games = $derived($finishedGames ?? []);
  const elsewhere = $derived(opponentsFrom($challenges ?? []));
  const people = $derived(peopleIn(games));
  const person = $derived(people.find(({ key }) => key === chosen.person) ?? people[0]);
  const key = $derived(person?.key ?? '');
  const played = $derived(resultsOf(games, key).map(({ game }) => game));
  const rules = $derived(
    (played.find((game) => game.rules === chosen.rules) ?? played[0])?.rules ?? DEFAULT_RULES,
  );
  const usedBothKinds = $derived(
    DICE_KINDS.every((kind) => played.some((game) => game.rules === rules && game.dice === kind)),
  );
  const dice = $derived((usedBothKinds && chosen.dice) || 'both');

  function onrenamed(name: string, outcome: Renaming): void {
    [chosen.person, lastRenaming, renaming] = [personKeyIn(games)(name), outcome, null];
  }
</script>

<Page title={t.statistics.title()} back={address.home()}>
  {#if person}
    <div class="stack">
      <div class="row">
        <select
          class="field"
          aria-label={t.statistics.player()}
          onchange={({ currentTarget }) => {
            [chosen.person, lastRenaming] = [people[currentTarget.selectedIndex]?.key, null];
          }}
        >
          {#each people as other (other.key)}
            <option selected={other.key === key}>{playerName(other.name)}</option>
          {/each}
        </select>
        <button class="button" onclick={() => (renaming = person.name)}>
          {t.statistics.rename.rename()}
        </button>
      </div>
      <p class={['note', { unseen: !lastRenaming }]} role="status">
        {#if lastRenaming}
          {t.statistics.rename.done({ count: lastRenaming.renamed })}
          {#if lastRenaming.refused}{t.statistics.rename.kept({ count: lastRenaming.refused })}{/if}
        {/if}
      </p>
      <RulesetChoice
        offered={played.map((game) => game.rules)}
        chosen={rules}
        onchange={(value) => (chosen.rules = value)}
      />
      {#if usedBothKinds}
        <Choice
          legend={t.statistics.dice()}
          bare
          options={diceOptions}
          chosen={dice}
          onchange={(value) => (chosen.dice = value)}
        />{/if}
    </div>
    <Figures
      rules={RULESETS[rules]}
      statistics={statisticsOf(games, { person: key, rules, dice }, elsewhere)}
    />
  {:else if $finishedGames}
    <NoGames>{t.statistics.empty()}</NoGames>
  {/if}
  {#if $finishedGames}<a class="button" href={address.fairDice()}>{t.fairDice.title()}</a>{/if}
</Page>

{#if renaming !== null}
  <RenameDialog from={renaming} {people} {games} {onrenamed} onclose={() => (renaming = null)} />
{/if}

<style>
  select {
    flex: 99 1 8rem;
    width: 0;
    font-weight: 700;
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { opponentsFrom } from '$lib/features/challenge/rivals/opponents';
  import InColour from '$lib/features/records/InColour.svelte';
  import NoGames from '$lib/features/records/NoGames.svelte';
  import { peopleIn } from '$lib/features/records/results';
  import { rulesOnShow } from '$lib/features/records/rules-on-show';
  import RulesPicker from '$lib/features/records/RulesPicker.svelte';
  import { challenges } from '$lib/state/challenges';
  import { t } from '$lib/i18n';
  import { playerName } from '$lib/i18n/player-names';
  import { DICE_KINDS } from '$lib/rules/game/game';
  import { rulesFor, type RulesChoice } from '$lib/rules/house';
  import type { Renaming } from '$lib/state/renaming';
  import Choice from '$lib/ui/Choice.svelte';
  import { personKeyIn } from '$lib/rules/players/people';
  import { finishedGames } from '$lib/state/games';
  import { statisticsOf, type Filter } from './statistics';
  import type { Snapshot } from '@sveltejs/kit';
  import Figures from './Figures.svelte';
  import RenameDialog from './RenameDialog.svelte';

  const diceOptions = $derived([
    { value: 'both' as const, label: t.statistics.allDice() },
    ...DICE_KINDS.map((value) => ({ value, label: t.diceKinds[value]() })),
  ]);

  interface Chosen {
    person?: string;
    rules?: RulesChoice;
    dice?: Filter['dice'];
  }

  const chosen: Chosen = $state({});
  let renaming: string | null = $state(null);
  let lastRenaming: Renaming | null = $state.raw(null);

  export const snapshot: Snapshot<Chosen> = {
    capture: () => $state.snapshot(chosen),
    restore: (filter) => Object.assign(chosen, filter),
  };

  const games = $derived($finishedGames ?? []);
  const elsewhere = $derived(opponentsFrom($challenges ?? []));
  const people = $derived(peopleIn(games));
  const person = $derived(people.find(({ key }) => key === chosen.person) ?? people[0]);
  const played = $derived(person?.results.map(({ game }) => game) ?? []);
  const offered = $derived(played.map(rulesFor));
  const rules = $derived(rulesOnShow(offered, chosen.rules ?? null));
  const usedBothKinds = $derived(
    DICE_KINDS.every((kind) =>
      played.some((game) => rulesFor(game) === rules && game.dice === kind),
    ),
  );
  const dice = $derived((usedBothKinds && chosen.dice) || 'both');

  function choosePerson(name: string): void {
    [chosen.person, lastRenaming] = [people.find((other) => other.name === name)?.key, null];
  }

  function onrenamed(name: string, outcome: Renaming): void {
    [chosen.person, lastRenaming, renaming] = [personKeyIn(games)(name), outcome, null];
  }
</script>

{#if person && rules}
  <div class="stack">
    <div class="row">
      <InColour name={person.name}>
        <select
          class="field"
          aria-label={t.statistics.player()}
          bind:value={() => person.name, choosePerson}
        >
          {#each people as { key, name } (key)}
            <option value={name}>{playerName(name)}</option>
          {/each}
        </select>
      </InColour>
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
    <RulesPicker {offered} chosen={rules} onchange={(choice) => (chosen.rules = choice)} />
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
    {rules}
    statistics={statisticsOf(
      games,
      { person: person.key, rules: rules.id, house: rules.house, dice },
      elsewhere,
    )}
  />
{:else if $finishedGames}
  <NoGames>{t.statistics.empty()}</NoGames>
{/if}
{#if $finishedGames}<a class="button" href={address.fairDice()}>{t.fairDice.title()}</a>{/if}

{#if renaming !== null}
  <RenameDialog from={renaming} {people} {games} {onrenamed} onclose={() => (renaming = null)} />
{/if}

<style>
  select {
    flex: 99 1 8rem;
    width: 0;
    font-weight: 700;
  }

  option {
    color: var(--ink);
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { renameErrorSentence } from '$lib/i18n/storage-words';
  import { renamePlayer, type RenameError, type Renaming } from '$lib/state/renaming';
  import Marked from '$lib/ui/Marked.svelte';
  import NameField from '$lib/ui/NameField.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { cleanName } from '$lib/rules/players/names';
  import { personKeyIn } from '$lib/rules/players/people';
  import type { Summary } from '$lib/state/games';
  import { resultsOf, type Person } from '$lib/features/records/results';

  interface Props {
    from: string;
    people: readonly Person[];
    games: readonly Summary[];
    onrenamed: (name: string, renaming: Renaming) => void;
    onclose: () => void;
  }

  const { from, people, games, onrenamed, onclose }: Props = $props();

  let typed = $derived(from);
  let error: RenameError | undefined = $state();
  let share: number | null = $state(null);

  const keyOf = $derived(personKeyIn(games));
  const namesake = $derived(
    people.find(({ key }) => key === keyOf(cleanName(typed)) && key !== keyOf(from)),
  );

  const together = $derived(
    namesake
      ? resultsOf(games, keyOf(from)).filter(({ game }) =>
          game.seats.some(({ name }) => keyOf(name) === namesake.key),
        ).length
      : 0,
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (share !== null) return;
    const name = cleanName(typed);
    share = 0;
    const outcome = await renamePlayer(from, name, (done) => (share = done));
    share = null;
    if (outcome.ok) onrenamed(name, outcome.value);
    else error = outcome.error;
  }
</script>

<Dialog title={t.statistics.rename.title()} {onclose}>
  <form class="stack" {onsubmit}>
    <p>
      <Marked text={t.statistics.rename.about({ name: from })} />
    </p>
    <NameField
      label={t.statistics.rename.newName()}
      name={typed}
      error={error && renameErrorSentence(error)}
      oninput={(name) => ([typed, error] = [name, undefined])}
    />
    <p class={{ unseen: !namesake }} role="status">
      {#if namesake}
        <Marked
          text={t.statistics.rename.nameInUse({
            name: namesake.name,
            count: namesake.results.length,
          })}
        />
        {#if together}<b>{t.statistics.rename.met({ count: together })}</b>{/if}
      {/if}
    </p>
    {#if share !== null}<Progress label={t.statistics.rename.working()} {share} />{/if}
    <button class="button primary" aria-disabled={share !== null}>
      {namesake ? t.statistics.rename.merge() : t.statistics.rename.rename()}
    </button>
  </form>
</Dialog>

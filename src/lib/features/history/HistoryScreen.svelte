<script lang="ts">
  import PartedCopies from '$lib/features/backup/PartedCopies.svelte';
  import { t } from '$lib/i18n';
  import GameBlock from './GameBlock.svelte';
  import { finishedGames } from '$lib/state/games';
  import type { Snapshot } from '@sveltejs/kit';
  import NoGames from '$lib/features/records/NoGames.svelte';

  let opened = '';
  /** The game that the player has come back from. */
  let returnedFrom = $state('');

  export const snapshot: Snapshot<string> = {
    capture: () => opened,
    restore: (id) => (returnedFrom = id),
  };

  const games = $derived($finishedGames ?? []);
  const loaded = $derived(!!$finishedGames);

  // The list arrives too late for the browser to find where it had scrolled to.
  $effect(() => {
    if (!loaded || !returnedFrom) return;
    const row = document.querySelector<HTMLElement>(`[data-game="${CSS.escape(returnedFrom)}"]`);
    row?.scrollIntoView({ block: 'center' });
    row?.focus();
  });
</script>

{#if games.length > 0}
  <div class="stack">
    <PartedCopies listed={({ finishedAt }) => finishedAt !== null} />
    <p class="note">{t.history.count({ count: games.length })}</p>
    <div class="panel" role="list" aria-label={t.history.list()}>
      <GameBlock
        {games}
        before={0}
        count={games.length}
        pinned={returnedFrom}
        onopen={(id) => (opened = id)}
      />
    </div>
  </div>
{:else if loaded}
  <NoGames>{t.history.empty()}</NoGames>
{/if}

<style>
  .panel {
    padding: 0 var(--gap);
  }
</style>

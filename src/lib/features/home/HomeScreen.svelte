<script lang="ts">
  import { address } from '$lib/features/addresses';
  import PartedCopiesNote from '$lib/features/backup/PartedCopiesNote.svelte';
  import StorageNotes from '$lib/features/backup/StorageNotes.svelte';
  import { isLive, matches } from '$lib/features/challenge/match/matches';
  import MatchRows from '$lib/features/challenge/match/MatchRows.svelte';
  import { t } from '$lib/i18n';
  import { acceptUpdate, updateReady } from '$lib/platform/offline';
  import type { Summary } from '$lib/state/games';
  import { hasUnsaved, saveFailure } from '$lib/state/unsaved';
  import Folded from '$lib/ui/Folded.svelte';
  import { PHONES, QUESTION, SLIDERS, TROPHY } from '$lib/ui/icons';
  import ContinueLink from './ContinueLink.svelte';
  import DailyTile from './DailyTile.svelte';
  import Hero from './Hero.svelte';
  import Installing from './Installing.svelte';
  import Tile from './Tile.svelte';

  /** The games to continue, the last played first. */
  const { unfinished }: { unfinished: readonly Summary[] } = $props();

  const [latest, ...rest] = $derived(unfinished);
  const live = $derived($matches?.filter(isLive) ?? []);
  // A match's own row leads to its game.
  const older = $derived(rest.filter(({ id }) => !live.some(({ next }) => next.gameId === id)));
</script>

<svelte:head><title>{t.common.appName()}</title></svelte:head>

{#snippet olderGames()}
  {#each older as game (game.id)}<ContinueLink {game} />{/each}
{/snippet}

<main>
  <Hero compact={!!latest}>
    {#if latest}<ContinueLink game={latest} primary />{/if}
    <a class={['button', { primary: !latest }]} href={address.setup()}>{t.common.newGame()}</a>
  </Hero>
  <!-- Drawn in one go, so that no link moves under a finger as the matches arrive. -->
  {#if $matches}<div class="stack">
      <MatchRows />
      {#if older.length > (live.length > 0 ? 0 : 1)}
        <Folded title={t.home.olderGames({ count: older.length })}>{@render olderGames()}</Folded>
      {:else}
        {@render olderGames()}
      {/if}
      <nav class="stack" aria-label={t.home.more()}>
        <div class="row">
          <DailyTile />
          <Tile href={address.playTogether()} icon={PHONES} text={t.challenge.title()} />
        </div>
        <div class="row">
          <Tile small href={address.highScores()} icon={TROPHY} text={t.home.records()} />
          <Tile small href={address.help()} icon={QUESTION} text={t.home.help()} />
          <Tile small href={address.settings()} icon={SLIDERS} text={t.home.settings()} />
        </div>
      </nav>
      <!-- These arrive late, so they go where they push no link aside. -->
      {#if $updateReady && !($saveFailure && hasUnsaved())}
        <section class="panel stack">
          <p>{t.home.updateReady()}</p>
          <button class="button" onclick={acceptUpdate}>{t.home.update()}</button>
        </section>
      {/if}
      <PartedCopiesNote />
      <StorageNotes />
      <Installing />
    </div>{/if}
</main>

<style>
  .stack {
    gap: clamp(8px, 1.4vh, var(--gap));
  }

  main > div {
    max-width: 30rem;
    margin: auto;
    padding: clamp(10px, 2vh, var(--gutter)) var(--gutter) calc(6px + env(safe-area-inset-bottom));
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import PartedCopiesNote from '$lib/features/backup/PartedCopiesNote.svelte';
  import StorageNotes from '$lib/features/backup/StorageNotes.svelte';
  import { playedDays } from '$lib/features/challenge/daily/played-days';
  import { streakOf } from '$lib/features/challenge/daily/streak';
  import { today } from '$lib/features/challenge/daily/today';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import HighScoreList from '$lib/features/high-scores/HighScoreList.svelte';
  import ContinueLink from './ContinueLink.svelte';
  import Hero from './Hero.svelte';
  import IosSteps from './IosSteps.svelte';
  import OfflineLine from './OfflineLine.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import Tile from './Tile.svelte';
  import { CALENDAR, CHART, CLOCK, PHONES, QUESTION, SLIDERS, TROPHY } from '$lib/ui/icons';
  import { canInstall, install, isInstalled, isIos } from '$lib/platform/install';
  import { acceptUpdate, offlineState, updateReady } from '$lib/platform/offline';
  import { DEFAULT_RULES } from '$lib/rules/rulesets';
  import { highScores, unfinishedGames } from '$lib/state/games';
  import { hasUnsaved, saveFailure } from '$lib/state/unsaved';
  import { settings } from '$lib/state/settings';

  const BEST_FEW = 3;

  const rules = $derived($settings.lastTable?.rules ?? DEFAULT_RULES);
  const dice = $derived($settings.lastTable?.dice ?? 'app');
  const best = $derived(highScores(rules, dice));
  const streak = $derived($playedDays ? streakOf($playedDays, $today).current : 0);
</script>

<svelte:head><title>{t.common.appName()}</title></svelte:head>

<main>
  <Hero>
    <a class="button primary" href={address.setup()}>{t.common.newGame()}</a>
    <OfflineLine offline={$offlineState} />
  </Hero>
  <!-- Drawn in one go, so that nothing moves under a finger as the lists arrive. -->
  {#if $unfinishedGames && $best && $playedDays}
    <div class="stack">
      {#if $updateReady && !($saveFailure && hasUnsaved())}
        <section class="panel stack">
          <p>{t.home.updateReady()}</p>
          <button class="button" onclick={acceptUpdate}>{t.home.update()}</button>
        </section>
      {/if}
      {#each $unfinishedGames as game (game.id)}<ContinueLink {game} />{/each}
      {#if $settings.lastTable}<PlayAgain setup={$settings.lastTable} />{/if}
      <PartedCopiesNote />
      <StorageNotes />
      <nav class="row" aria-label={t.home.more()}>
        <Tile href={address.playTogether()} icon={PHONES} text={t.challenge.title()} />
        <Tile
          href={address.daily()}
          icon={CALENDAR}
          text={t.home.daily()}
          note={streak > 0 ? t.home.streak({ days: streak }) : undefined}
        />
        <Tile href={address.highScores()} icon={TROPHY} text={t.home.highScores()} />
        <Tile href={address.statistics()} icon={CHART} text={t.home.statistics()} />
        <Tile href={address.history()} icon={CLOCK} text={t.home.history()} />
        <Tile href={address.help()} icon={QUESTION} text={t.home.help()} />
        <Tile href={address.settings()} icon={SLIDERS} text={t.home.settings()} />
      </nav>
      {#if $canInstall}
        <button class="button" onclick={install}>{t.home.install()}</button>
      {:else if isIos() && !isInstalled() && $offlineState !== 'insecure' && $offlineState !== 'unsupported'}
        <IosSteps />
      {/if}
      {#if $best.length > 0}
        <h2>{t.home.best({ game: rulesetName(rules), dice })}</h2>
        <HighScoreList scores={$best.slice(0, BEST_FEW)} />
      {/if}
    </div>
  {/if}
</main>

<style>
  div {
    max-width: 36rem;
    margin: auto;
    padding: var(--gutter) var(--gutter) calc(var(--gutter) + env(safe-area-inset-bottom));
  }
</style>

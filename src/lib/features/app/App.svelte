<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import MigrationProgress from '$lib/features/backup/MigrationProgress.svelte';
  import NotSaved from '$lib/features/backup/NotSaved.svelte';
  import { t } from '$lib/i18n';
  import { language } from '$lib/i18n/language';
  import { watchForInstallOffer } from '$lib/platform/install';
  import ErrorPage from '$lib/ui/ErrorPage.svelte';
  import { guardAgainstSecondTaps } from '$lib/ui/tap-guard';
  import { noteScreen, stepsBackTo } from '$lib/platform/history';
  import { noteForLaunch } from '$lib/platform/launch-notes';
  import { leaveEnterToInputMethods } from '$lib/platform/keys';
  import { keepTranslatedTextLive } from '$lib/platform/page-translation';
  import { startOffline } from '$lib/platform/offline';
  import { keepMigrated } from '$lib/state/migration';
  import { hasUnsaved, saveFailure } from '$lib/state/unsaved';
  import { settings } from '$lib/state/settings';
  import type { Snippet } from 'svelte';
  import { followLanguage } from './follow-language';
  import { launch, noteScreenForLaunch } from './launch';

  const { children }: { children: Snippet } = $props();

  let loaded = $state(false);
  void launch().then(() => (loaded = true));

  guardAgainstSecondTaps();
  leaveEnterToInputMethods();
  keepTranslatedTextLive();
  watchForInstallOffer();
  startOffline(() => page.route.id !== '/game' && !hasUnsaved());

  const { theme, language: chosenLanguage } = $derived($settings);
  const ready = $derived(loaded && !!$language);

  $effect(() => {
    if (!loaded) return;
    document.documentElement.dataset.theme = theme;
    noteForLaunch({ theme, language: chosenLanguage });
  });

  $effect(() => {
    if (!ready) return;
    document.getElementById('shell')?.remove();
    document.body.classList.remove('launching');
  });

  $effect(() => (loaded ? noteScreenForLaunch() : undefined));

  $effect(() => (loaded ? keepMigrated() : undefined));

  $effect(() => (loaded ? followLanguage() : undefined));

  afterNavigate(noteScreen);

  // Going to a screen that the player came through goes back to it, so that Back does not loop.
  beforeNavigate(({ type, to, cancel }) => {
    const steps = (type === 'link' || type === 'goto') && to ? stepsBackTo(to.url) : 0;
    if (!steps) return;
    cancel();
    setTimeout(() => history.go(-steps));
  });

  // This frame outlives every screen, so a failure must be cleared. A reload could lose unsaved moves.
  let retry: (() => void) | undefined;
  afterNavigate(() => {
    const reset = retry;
    retry = undefined;
    reset?.();
  });
</script>

<svelte:document onvisibilitychange={noteScreenForLaunch} />

<!-- A change of language draws everything afresh. -->
{#key $language}{#if ready}
    <svelte:boundary onerror={(_, reset) => (retry = reset)}>
      {@render children()}
      {#snippet failed(error)}
        <ErrorPage title={t.app.wentWrong()} detail={error} home={resolve('/')} />
      {/snippet}
    </svelte:boundary>
    <!-- Starting and playing a game wait for no migration. -->
    {#if page.route.id !== '/game' && page.route.id !== '/new'}<MigrationProgress />{/if}
    {#if $saveFailure}<NotSaved failure={$saveFailure} />{/if}
  {/if}{/key}

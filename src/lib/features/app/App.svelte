<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import NotSaved from '$lib/features/backup/NotSaved.svelte';
  import { t } from '$lib/i18n';
  import { loadedLanguage } from '$lib/i18n/language.svelte';
  import { watchForInstallOffer } from '$lib/platform/install';
  import { afterPaint } from '$lib/ui/after-paint';
  import ErrorPage from '$lib/ui/ErrorPage.svelte';
  import { guardAgainstSecondTaps } from '$lib/ui/tap-guard';
  import { keepBackFromLooping } from '$lib/platform/history';
  import { noteForLaunch } from '$lib/platform/launch-notes';
  import { watchForFirstKey } from '$lib/platform/keyboard';
  import { leaveEnterToInputMethods } from '$lib/platform/keys';
  import { keepTranslatedTextLive } from '$lib/platform/page-translation';
  import { releaseReplaced, startOffline } from '$lib/platform/offline';
  import { hasUnsaved, saveFailure } from '$lib/state/unsaved';
  import { settings } from '$lib/state/settings';
  import { onMount, type Snippet } from 'svelte';
  import { followLanguage } from './follow-language';
  import { noteScreenForLaunch, putHomeBehindResumedGame } from './launch';
  import UpdateNotice from './UpdateNotice.svelte';

  const { children }: { children: Snippet } = $props();

  guardAgainstSecondTaps();
  leaveEnterToInputMethods();
  watchForFirstKey();
  keepTranslatedTextLive();
  watchForInstallOffer();
  keepBackFromLooping();

  const { theme, language: chosenLanguage } = $derived($settings);
  const language = $derived(loadedLanguage());

  $effect(() => {
    document.documentElement.dataset.theme = theme;
    noteForLaunch({ theme, language: chosenLanguage });
  });

  $effect(() => {
    if (!language) return;
    Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
    document.getElementById('shell')?.remove();
    document.body.classList.remove('launching');
  });

  $effect(noteScreenForLaunch);

  onMount(followLanguage);

  // The first screen is painted before any of this begins.
  onMount(async () => {
    await afterPaint();
    void putHomeBehindResumedGame();
    startOffline(() => page.route.id !== '/game' && !hasUnsaved());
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

{#if language}
  <svelte:boundary onerror={(_, reset) => (retry = reset)}>
    {@render children()}
    {#snippet failed(error)}
      <ErrorPage title={t.app.wentWrong()} detail={error} home={resolve('/')} />
    {/snippet}
  </svelte:boundary>
  {#if $saveFailure}
    <NotSaved failure={$saveFailure} />
  {:else if $releaseReplaced && page.route.id !== '/'}
    <UpdateNotice />
  {/if}
{/if}

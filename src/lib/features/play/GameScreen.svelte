<script lang="ts">
  import { untrack } from 'svelte';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { unopenedSentence } from '$lib/i18n/storage-words';
  import { replaceScreen } from '$lib/platform/history';
  import { isOver } from '$lib/rules/game/game';
  import { openSession } from '$lib/state/session';
  import { settings } from '$lib/state/settings';
  import ErrorPage from '$lib/ui/ErrorPage.svelte';
  import Celebrations from './celebrations/Celebrations.svelte';
  import { createController } from './controller';
  import { keepFocus } from './focus';
  import GameOver from './game-over/GameOver.svelte';
  import { onGameKey } from './keyboard';
  import { setParts, type Parts } from './parts';
  import Playing from './Playing.svelte';
  import Dialogs from './Dialogs.svelte';

  const { id, parts }: { id: string; parts: Parts } = $props();
  const { realDice, computers, coach, challenge } = $derived(parts);
  setParts({
    get realDice() {
      return realDice;
    },
    get computers() {
      return computers;
    },
    get coach() {
      return coach;
    },
    get challenge() {
      return challenge;
    },
  });

  const controller = createController(openSession(untrack(() => id)), settings);

  // At a launch the backdrop carries on from app.html's shell, so that its word does not blink.
  const launching = !!document.getElementById('shell');

  const session = $derived($controller.session);
  const { speech } = controller;
  const ended = $derived(
    session.status === 'ready' && isOver(session.game) && !$controller.landing,
  );

  // Moves that had parted from the stored game are kept under a new id, which a reload must open.
  $effect(() => {
    if (session.status === 'ready' && session.id !== id) {
      void replaceScreen(address.game(session.id));
    }
  });

  $effect(() => {
    void $controller;
    const frame = requestAnimationFrame(keepFocus);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:head><title>{t.play.title()}</title></svelte:head>
<svelte:window onkeydown={(event) => onGameKey(event, controller, $settings.shortcuts)} />

{#if session.status === 'ready'}
  {#if ended}
    <GameOver {controller} {session} />
  {:else}
    <Playing {controller} {session} />
  {/if}
  <Dialogs {controller} {session} />
  <Celebrations {controller} />
{:else if session.status !== 'loading'}
  <ErrorPage
    title={t.play.cannotBeOpened()}
    text={unopenedSentence(session.status)}
    home={address.home()}
  />
{:else}
  <div class="shell felt" aria-hidden="true">{launching ? t.common.appName() : ''}</div>
{/if}

<div class="unseen" aria-live="polite">
  {#each $speech as said (said)}<p>{said.text}</p>{/each}
</div>

<style>
  .unseen {
    position: fixed;
    top: 0;
    contain: strict;
  }
</style>

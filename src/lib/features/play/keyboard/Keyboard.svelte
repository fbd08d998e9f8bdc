<script lang="ts">
  import { settings } from '$lib/state/settings';
  import type { GameView } from '../view/game-view.svelte';
  import { keepFocus } from './focus';
  import { onGameKey } from './shortcuts';

  const { view }: { view: GameView } = $props();

  $effect(() => {
    // Any of these may take away the control that has the focus.
    void [view.game, view.dice, view.viewed, view.landing, view.dialog, view.hinting];
    const frame = requestAnimationFrame(keepFocus);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window onkeydown={(event) => onGameKey(event, view, $settings.shortcuts)} />

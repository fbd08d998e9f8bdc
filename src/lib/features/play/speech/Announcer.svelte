<script lang="ts">
  import { onMount } from 'svelte';
  import { settings } from '$lib/state/settings';
  import type { GameView } from '../view/game-view.svelte';
  import { announceMoves } from './announce';

  const { view }: { view: GameView } = $props();

  onMount(() => announceMoves(view, settings));
</script>

<div class="unseen" aria-live="polite">
  {#each view.speech.said as said (said)}<p>{said.text}</p>{/each}
</div>

<style>
  .unseen {
    position: fixed;
    top: 0;
    contain: strict;
  }
</style>

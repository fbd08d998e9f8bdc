<script lang="ts">
  import { onMount } from 'svelte';
  import Confetti from './Confetti.svelte';
  import { giveFeedback, type Moment } from './feedback';
  import type { GameView } from '../view/game-view.svelte';

  /** Sound, vibration and confetti, as the game moves. */
  const { view }: { view: GameView } = $props();

  const CELEBRATION_MS = 1500;

  let moment: Moment | null = $state.raw(null);

  onMount(() => giveFeedback(view, (next) => (moment = next)));
  $effect(() => {
    if (!moment) return;
    const timer = setTimeout(() => (moment = null), CELEBRATION_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key moment}
  {#if moment}
    <Confetti cheer={moment.cheer ?? ''} pieces={moment.sound === 'bonus' ? 16 : 44} />
  {/if}
{/key}

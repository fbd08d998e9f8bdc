<script lang="ts">
  import Celebration from '$lib/components/game/Celebration.svelte';
  import { giveFeedback, type Moment } from '$lib/stores/feedback';
  import { coach } from '$lib/stores/hints';
  import type { Table } from '$lib/stores/table';

  /** What reacts to the moves without taking part: sound, vibration, confetti and the coach. */
  const { table }: { table: Table } = $props();

  const CELEBRATION_MS = 1500;

  let moment: Moment | null = $state.raw(null);

  $effect(() => giveFeedback(table, (next) => (moment = next)));
  $effect(() => coach(table));
  $effect(() => {
    if (!moment) return;
    const timer = setTimeout(() => (moment = null), CELEBRATION_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key moment}
  {#if moment}
    <Celebration cheer={moment.cheer ?? ''} pieces={moment.sound === 'bonus' ? 16 : 44} />
  {/if}
{/key}

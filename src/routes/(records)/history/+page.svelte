<script lang="ts">
  import HistoryScreen from '$lib/features/history/HistoryScreen.svelte';

  let screen: HistoryScreen;

  // SvelteKit looks for it only on the page.
  export const snapshot: HistoryScreen['snapshot'] = {
    capture: () => screen.snapshot.capture(),
    restore: (captured) => screen.snapshot.restore(captured),
  };
</script>

<HistoryScreen bind:this={screen} />

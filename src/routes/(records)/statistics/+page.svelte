<script lang="ts">
  import StatisticsScreen from '$lib/features/statistics/StatisticsScreen.svelte';

  let screen: StatisticsScreen;

  // SvelteKit looks for it only on the page.
  export const snapshot: StatisticsScreen['snapshot'] = {
    capture: () => screen.snapshot.capture(),
    restore: (captured) => screen.snapshot.restore(captured),
  };
</script>

<StatisticsScreen bind:this={screen} />

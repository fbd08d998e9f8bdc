<script lang="ts">
  import HighScoresScreen from '$lib/features/high-scores/HighScoresScreen.svelte';

  let screen: HighScoresScreen;

  // SvelteKit looks for it only on the page.
  export const snapshot: HighScoresScreen['snapshot'] = {
    capture: () => screen.snapshot.capture(),
    restore: (captured) => screen.snapshot.restore(captured),
  };
</script>

<HighScoresScreen bind:this={screen} />

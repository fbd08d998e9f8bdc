<script lang="ts">
  import ChallengeScreen from '$lib/features/challenge/ChallengeScreen.svelte';
</script>

<ChallengeScreen />

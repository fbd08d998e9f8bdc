<script lang="ts">
  import FairDiceScreen from '$lib/features/statistics/FairDiceScreen.svelte';
</script>

<FairDiceScreen />

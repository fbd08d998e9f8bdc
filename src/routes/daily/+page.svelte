<script lang="ts">
  import DailyScreen from '$lib/features/challenge/daily/DailyScreen.svelte';
</script>

<DailyScreen />

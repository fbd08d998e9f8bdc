<script lang="ts">
  import HelpScreen from '$lib/features/help/HelpScreen.svelte';
</script>

<HelpScreen />

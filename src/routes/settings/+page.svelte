<script lang="ts">
  import SettingsScreen from '$lib/features/settings/SettingsScreen.svelte';
</script>

<SettingsScreen />

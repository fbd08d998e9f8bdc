<script lang="ts">
  import BackupScreen from '$lib/features/backup/BackupScreen.svelte';
</script>

<BackupScreen />

<script lang="ts">
  import RecordsPage from '$lib/features/records/RecordsPage.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<RecordsPage {children} />

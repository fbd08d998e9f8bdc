<script lang="ts">
  import HelpScreen from '$lib/features/help/HelpScreen.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<HelpScreen inForce={data.inForce} />

<script lang="ts">
  import HomeScreen from '$lib/features/home/HomeScreen.svelte';
  import { unfinishedGames } from '$lib/state/games';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<HomeScreen unfinished={$unfinishedGames ?? data.unfinished} />

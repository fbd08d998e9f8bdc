<script lang="ts">
  import GameScreen from '$lib/features/play/GameScreen.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#key data.session}<GameScreen session={data.session} />{/key}

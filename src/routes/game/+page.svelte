<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import GameScreen from '$lib/features/play/GameScreen.svelte';
  import { neededParts } from '$lib/features/play/needed-parts';
  import { onChallengeChange } from '$lib/state/challenges';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { id, parts } = $derived(data);

  // A game becomes a challenge when its dice are passed on at its end.
  async function loadIfChallenge(): Promise<void> {
    if ((await neededParts(id)).challenge) await invalidateAll();
  }

  $effect(() => (parts.challenge ? undefined : onChallengeChange(loadIfChallenge)));
</script>

{#key id}<GameScreen {id} {parts} />{/key}

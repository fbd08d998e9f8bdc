<script lang="ts">
  import { formatList } from '$lib/i18n/formats';
  import type { Face } from '$lib/rules/dice/dice';
  import DieFace from './DieFace.svelte';

  /** A few dice to look at, sized by `--die`. */
  const { faces }: { faces: readonly Face[] } = $props();
</script>

<span role="img" aria-label={formatList(faces, 'commas')}>
  {#each faces as face, index (index)}<DieFace {face} solid />{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: calc(var(--die, 26px) / 7);
    vertical-align: middle;
  }
</style>

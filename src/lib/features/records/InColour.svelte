<script lang="ts">
  import type { Snippet } from 'svelte';
  import { personHue } from './person-colours';

  /** Gives what it holds a person's colour, and takes no room of its own. */
  const { name, children }: { name: string; children: Snippet } = $props();
  const hue = $derived($personHue(name));
</script>

<span class={{ player: hue }} style:--hue={hue}>{@render children()}</span>

<style>
  span {
    display: contents;
    color: var(--player, inherit);
  }
</style>

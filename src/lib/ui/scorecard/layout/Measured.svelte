<script lang="ts">
  import type { Room } from '../sheet-layout';
  import type { Snippet } from 'svelte';

  /** Fills its parent, and draws its contents once it knows how much room that is. */
  interface Props {
    /** `fit`: the contents are given a height. `flow`: they set it. */
    height: 'fit' | 'flow';
    room?: Room;
    children: Snippet<[Room]>;
  }

  let { height, room = $bindable(), children }: Props = $props();

  function measure(element: HTMLElement): () => void {
    const fit = height === 'fit';
    function note(size: DOMRectReadOnly): void {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      room = { width: size.width / rem, height: fit ? size.height / rem : Infinity };
    }
    // An observer forces no layout, but what is drawn from inside it may not resize the element.
    if (!fit) note(element.getBoundingClientRect());
    const observer = new ResizeObserver(([entry]) => entry && note(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class={height} {@attach measure}>
  {#if room}{@render children(room)}{/if}
</div>

<style>
  .fit {
    height: 100%;
    /* Not `layout`, or a parent could not scroll to the end of a card that is too tall. */
    contain: size;
  }
</style>

<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Game } from '$lib/rules/game/game';
  import LastMove from './LastMove.svelte';

  interface Props {
    game: Game;
    /** With no title the banner is out of sight. */
    title: string;
    /** Fits it into one row of buttons. */
    low?: boolean;
  }

  /** Stands in for the dice between turns. */
  const { game, title, low = false }: Props = $props();

  function enter(heading: HTMLElement): void {
    if (!title || prefersReducedMotion.current) return;
    heading.animate({ opacity: [0, 1], scale: [0.85, 1] }, { duration: 300, easing: 'ease-out' });
  }
</script>

<div class={{ low }} hidden={!title}>
  <!-- A new text node, or the browser would count centred words that change as a layout shift. -->
  <b class="clipped" style:--letters={title.length || 1} {@attach enter}>
    {#key title}{title}{/key}
  </b>
  <LastMove {game} />
</div>

<style>
  div {
    --largest-title: min(1.625rem, 30px);
    --largest-detail: 16px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    place-items: center;
    align-content: center;
    width: 100%;
    container-type: inline-size;
  }

  [hidden] {
    display: none;
  }

  .low {
    --largest-title: 17px;
    --largest-detail: 12px;
    gap: 0;
  }

  b {
    /* A long name is made smaller before it is cut short. */
    font-size: clamp(16px, 165cqw / var(--letters), var(--largest-title));
    line-height: 1.2;
    width: 100%;
    text-align: center;
  }
</style>

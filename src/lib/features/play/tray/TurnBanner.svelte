<script lang="ts">
  import type { Game } from '$lib/rules/game/game';
  import LastMove from './LastMove.svelte';

  /** Stands in for the dice between turns. `low` fits it into one row of buttons. */
  const { game, title, low = false }: { game: Game; title: string; low?: boolean } = $props();
</script>

{#key title}
  <div class={{ low }} style:--letters={title.length}>
    <b class="clipped">{title}</b>
    <LastMove {game} />
  </div>
{/key}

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

  .low {
    --largest-title: 17px;
    --largest-detail: 12px;
    gap: 0;
  }

  b {
    /* A long name is made smaller before it is cut short. */
    font-size: clamp(16px, 165cqw / var(--letters), var(--largest-title));
    line-height: 1.2;
    animation: enter 0.3s var(--glide);
  }

  @keyframes enter {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>

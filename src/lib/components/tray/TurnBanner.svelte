<script lang="ts">
  import { playerHue } from '../colours';

  /** Takes the dice's place between turns. */
  const { seat, title, detail }: { seat: number; title: string; detail: string } = $props();
</script>

{#key title + detail}
  <p class="player" style:--hue={playerHue(seat)}>
    <b class="clipped">{title}</b>
    <span class="clipped">{detail}</span>
  </p>
{/key}

<style>
  p {
    display: grid;
    place-content: center;
    width: 100%;
    text-align: center;
  }

  b {
    color: var(--player-on-felt);
    font-size: min(1.625rem, 30px);
    line-height: 1.2;
    animation: enter 0.3s var(--glide);
  }

  span {
    color: var(--on-felt-muted);
    font-size: min(var(--small), 18px);
  }

  @keyframes enter {
    from {
      translate: 24px;
    }
  }
</style>

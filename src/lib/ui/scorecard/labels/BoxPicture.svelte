<script lang="ts">
  import type { Picture } from './box-picture';

  /** A die, or a row of shapes. Each is at most `--die` wide. */
  const { picture }: { picture: Picture } = $props();
  const { kind, path, count } = $derived(picture);
</script>

<svg
  viewBox="0 0 {24 * count} {kind === 'shapes' ? 30 : 24}"
  class={[kind, { mirrored: kind === 'shapes' }]}
  style:--count={count}
  aria-hidden="true"
>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: min(100% - 4px, var(--count) * var(--die));
  }

  .shapes {
    fill: var(--player, currentColor);
  }

  .die,
  .any {
    border-radius: 22%;
    background: var(--ivory);
    box-shadow: inset 0 0 0 1px #0008;
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 4.8;
    stroke-linecap: round;
    forced-color-adjust: none;
  }

  .any {
    width: calc(1.4 * var(--die));
    stroke-width: 2.8;
  }

  @media (forced-colors: active) {
    .shapes {
      fill: CanvasText;
    }
  }
</style>

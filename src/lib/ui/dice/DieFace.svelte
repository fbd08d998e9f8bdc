<script lang="ts">
  import type { Face } from '$lib/rules/dice/dice';
  import { pipsPath } from './pips';

  /** Sized by `--die`. `solid` draws an ivory die, not an outline in the text's colour. */
  const { face, solid = false }: { face: Face; solid?: boolean } = $props();
</script>

<svg viewBox="0 0 24 24" class={{ solid }} aria-hidden="true">
  <rect x="0.7" y="0.7" width="22.6" height="22.6" rx="5" />
  <path d={pipsPath(face)} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--die, 26px);
    height: var(--die, 26px);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
  }

  path {
    stroke-width: 4.2;
    stroke-linecap: round;
  }

  .solid {
    fill: var(--die-colour, var(--ivory));
    stroke: var(--on-gold);
    forced-color-adjust: none;
  }

  .solid rect {
    stroke: #0005;
    stroke-width: 0.6;
  }
</style>

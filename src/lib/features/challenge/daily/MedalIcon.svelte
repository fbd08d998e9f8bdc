<script lang="ts">
  import type { Medal } from './medals';

  /** The figure tells the medals apart without their colour. `--medal` sets the size. */
  const { medal }: { medal: Medal } = $props();

  // 1, 2 and 3 as lines, so that they stay out of the text beside them.
  const FIGURES = {
    gold: 'M10.2 12l2.2-1.6v8.2',
    silver: 'M9.6 12c.6-2.4 4.8-2.2 4.8.6 0 2-3 3.4-4.8 5.8h5',
    bronze: 'M9.8 10.6h4.4l-2.7 3c4 0 3.8 5-.1 5-.8 0-1.4-.3-1.9-.8',
  } as const;
</script>

<svg viewBox="0 0 24 24" class={medal} aria-hidden="true">
  <path class="ribbon" d="M4 0h6l2 4 2-4h6l-5 9H9z" />
  <circle cx="12" cy="14.5" r="8.5" />
  <path class="figure" d={FIGURES[medal]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--medal, 24px);
    height: var(--medal, 24px);
    forced-color-adjust: none;
  }

  .ribbon {
    fill: #e2574c;
  }

  circle {
    stroke: #0006;
  }

  .gold circle {
    fill: var(--gold);
  }

  .silver circle {
    fill: #d5dce2;
  }

  .bronze circle {
    fill: #dd975a;
  }

  .figure {
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

<script lang="ts">
  import { FACES } from '$lib/rules/dice/dice';
  import { pipsPath } from './pips';

  /** A die in the air, which `tumble.ts` moves. Its faces never change, so a result repaints none. */
  let { hidden, element = $bindable() }: { hidden: boolean; element?: HTMLElement } = $props();
</script>

<span {hidden} aria-hidden="true" bind:this={element}>
  {#each FACES as face (face)}<svg viewBox="0 0 24 24"><path d={pipsPath(face)} /></svg>{/each}
</span>

<style>
  span,
  svg {
    position: absolute;
    inset: 0;
  }

  span {
    transform-style: preserve-3d;
    pointer-events: none;
    forced-color-adjust: none;
  }

  /* Thirty faces are painted at each roll, so they have no gradient or blur. */
  svg {
    width: 100%;
    height: 100%;
    border: 1px solid #b5ab92;
    border-radius: 14%;
    background: var(--ivory);
    stroke: var(--on-gold);
    stroke-width: 4.4;
    stroke-linecap: round;
    transform: var(--turn,) translateZ(calc(var(--die) / 2));
  }

  svg:nth-child(2) {
    --turn: rotateY(90deg);
  }

  svg:nth-child(3) {
    --turn: rotateX(90deg);
  }

  svg:nth-child(4) {
    --turn: rotateX(-90deg);
  }

  svg:nth-child(5) {
    --turn: rotateY(-90deg);
  }

  svg:nth-child(6) {
    --turn: rotateY(180deg);
  }
</style>

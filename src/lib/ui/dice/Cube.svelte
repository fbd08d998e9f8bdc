<script lang="ts">
  /** A die in the air, which `tumble.ts` moves. Its faces never change, so a result repaints none. */
  let { hidden, element = $bindable() }: { hidden: boolean; element?: HTMLElement } = $props();
</script>

<span {hidden} bind:this={element}><i></i><i></i><i></i><i></i><i></i><i></i></span>

<style>
  span,
  i {
    position: absolute;
    inset: 0;
  }

  span {
    transform-style: preserve-3d;
    pointer-events: none;
    forced-color-adjust: none;
  }

  /* The backs of the far faces fill the corners. */
  i {
    --pip: radial-gradient(closest-side, var(--on-gold) 88%, transparent);
    border-radius: 14%;
    background-color: var(--ivory);
    background-repeat: no-repeat;
    background-size: 19% 19%;
    box-shadow: inset 0 0 calc(var(--die) / 6) 1px #b5ab92;
    transform: var(--turn,) translateZ(calc(var(--die) / 2));
  }

  i:nth-child(1) {
    background-image: var(--pip);
    background-position: 50% 50%;
  }

  i:nth-child(2) {
    --turn: rotateY(90deg);
    background-image: var(--pip), var(--pip);
    background-position:
      22% 78%,
      78% 22%;
  }

  i:nth-child(3) {
    --turn: rotateX(90deg);
    background-image: var(--pip), var(--pip), var(--pip);
    background-position:
      22% 78%,
      50% 50%,
      78% 22%;
  }

  i:nth-child(4) {
    --turn: rotateX(-90deg);
    background-image: var(--pip), var(--pip), var(--pip), var(--pip);
    background-position:
      22% 22%,
      22% 78%,
      78% 22%,
      78% 78%;
  }

  i:nth-child(5) {
    --turn: rotateY(-90deg);
    background-image: var(--pip), var(--pip), var(--pip), var(--pip), var(--pip);
    background-position:
      22% 22%,
      22% 78%,
      50% 50%,
      78% 22%,
      78% 78%;
  }

  i:nth-child(6) {
    --turn: rotateY(180deg);
    background-image: var(--pip), var(--pip), var(--pip), var(--pip), var(--pip), var(--pip);
    background-position:
      22% 22%,
      22% 50%,
      22% 78%,
      78% 22%,
      78% 50%,
      78% 78%;
  }
</style>

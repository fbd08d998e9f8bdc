<!-- A crown. Whoever draws it says "in the lead" in words too. -->
<svg viewBox="0 0 12 10" aria-hidden="true"><path d="M1 10L0 2l3.5 3L6 0l2.5 5L12 2l-1 8z" /></svg>

<style>
  svg {
    flex: none;
    width: 0.65em;
    /* It hangs beside the total, which stays in the middle. */
    margin-inline: 0.15em -0.8em;
    overflow: visible;
    fill: var(--gold);
    stroke: var(--gold-edge);
    stroke-linejoin: round;
    animation: land 0.4s var(--glide);
  }

  @keyframes land {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import type { BonusCell } from './cells';

  const { cell }: { cell: BonusCell } = $props();
</script>

<td aria-label={cell.name} tabindex="-1" data-stop>
  <div class={cell.look} style:--progress={cell.progress}>
    {cell.text[0]}<b>{cell.text[1]}</b>{cell.text[2]}
  </div>
</td>

<style>
  div {
    display: grid;
    align-content: center;
    height: calc(var(--row) - 2 * var(--strip-gap));
    color: var(--muted);
    font-size: calc(var(--figure) * 0.74);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
    contain: size layout style;
  }

  .won {
    color: var(--accent);
  }

  .won b {
    font-size: 1.2em;
    font-weight: 800;
  }

  .progress {
    font-size: calc(var(--figure) * 0.577);
  }

  .progress b {
    color: var(--ink);
    font-size: 1.25em;
  }

  .progress::after {
    width: min(76%, 4rem);
    height: 3px;
    margin: 1px auto 0;
    border-radius: 2px;
    background: linear-gradient(
      calc(90deg * var(--rightwards)),
      var(--accent) calc(100% * var(--progress)),
      color-mix(in srgb, var(--ink) 18%, transparent) 0
    );
    content: '';
  }
</style>

<script lang="ts">
  import { playerHue } from '../../colours';
  import type { BoxCell } from './cells';

  interface Props {
    cell: BoxCell;
    /** On a shared sheet, a box takes its colour from its own seat. */
    shared?: boolean;
    ontap?: (cell: BoxCell) => void;
  }

  const { cell, shared = false, ontap }: Props = $props();
  const fixed = $derived(cell.use === 'fixed');
</script>

<!-- The button is never remade. In a fixed box it is plain text, and the table cell has the name. -->
<td
  aria-label={fixed ? cell.name : undefined}
  tabindex={fixed ? -1 : undefined}
  data-stop={fixed || undefined}
>
  <button
    class={[
      'box',
      cell.look,
      { advised: cell.advised, player: shared, long: cell.text.length > 2 },
    ]}
    style:--hue={shared ? playerHue(cell.seat) : undefined}
    role={fixed ? 'none' : undefined}
    disabled={fixed}
    aria-label={fixed ? undefined : cell.name}
    aria-disabled={fixed ? undefined : cell.use !== 'ready'}
    aria-current={cell.look === 'picked' || undefined}
    tabindex={fixed ? undefined : cell.tabStop ? 0 : -1}
    data-stop={!fixed || undefined}
    data-extra={cell.extra}
    onclick={() => cell.use !== 'idle' && ontap?.(cell)}
  >
    {cell.text}
  </button>
</td>

<style>
  /* The clear border is the gap, and part of the target. The shadow is the edge that is seen. */
  .box {
    display: block;
    width: calc(100% + var(--strip-end, 0px));
    height: var(--row);
    margin-block: calc(-1 * var(--strip-gap, 0px));
    border: solid transparent;
    border-width: 4px 2px;
    border-inline-end-width: calc(2px + var(--strip-end, 0px));
    border-radius: 10px / 12px;
    outline: 0;
    background-clip: padding-box;
    font-size: var(--figure);
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
    contain: size layout style;
    scroll-margin-block: 0.75rem;
  }

  /* Three digits stay clear of the ring. */
  .long {
    font-size: min(var(--figure), (var(--cell) - 11px) / 1.8);
  }

  /* Some browsers would not let a swipe begin on it. */
  :disabled {
    pointer-events: none;
  }

  [data-extra]::after {
    display: block;
    content: attr(data-extra);
    font-size: 0.65em;
    font-weight: 800;
  }

  .open {
    background-color: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .closed {
    background-image: repeating-linear-gradient(-45deg, var(--line) 0 1.5px, transparent 0 6px);
  }

  .waiting,
  .quiet {
    background-color: var(--paper);
  }

  .crossed,
  .zero,
  .quiet {
    color: var(--muted);
  }

  .offered {
    background-color: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--accent);
    font-weight: 700;
  }

  .zero {
    background-color: var(--raised);
    box-shadow: inset 0 0 0 1px var(--edge);
    font-size: calc(var(--figure) * 0.85);
    font-weight: 400;
  }

  .quiet {
    font-size: calc(var(--figure) * 0.58);
    font-weight: 300;
  }

  .picked {
    background-color: var(--gold);
    box-shadow: inset 0 0 0 3px var(--ink);
    color: var(--on-gold);
  }

  .latest {
    background-color: var(--raised);
    box-shadow: inset 0 -3px;
    color: var(--player, var(--accent));
    animation: land 0.5s var(--glide);
  }

  .box:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: -2px;
  }

  @keyframes land {
    from {
      transform: scale(1.6);
    }
  }

  @media (forced-colors: active) {
    .box {
      border-color: Canvas;
      color: CanvasText;
    }

    .box:where(:not(.filled, .crossed, .latest)) {
      outline: 1px solid;
      outline-offset: -4px;
    }

    .box.closed {
      outline: 1px dotted GrayText;
    }

    .box.offered {
      outline-width: 2px;
    }

    .box.picked {
      outline: 4px solid;
      outline-offset: -6px;
    }

    .box:focus-visible {
      border-color: Highlight;
    }
  }
</style>

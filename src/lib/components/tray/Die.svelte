<script lang="ts">
  import { FACES, type Face } from '$lib/rules/dice';
  import { pipsPath } from '../pips';

  interface Props {
    place: number;
    face: Face;
    held: boolean;
    advised: boolean;
    disabled: boolean;
    /** A new value here sets the die tumbling; null leaves it lying. */
    thrown: object | null;
    ontap: () => void;
  }

  const { place, face, held, advised, disabled, thrown, ontap }: Props = $props();

  // The face that counts, and below it three that flash past while the die turns over.
  const strip = $derived(
    [0, 1, 2, 3]
      .map((turn) =>
        pipsPath(FACES[(face - 1 + turn * (place % 2 ? 5 : 2)) % 6] ?? face, turn * 24),
      )
      .join(''),
  );
</script>

<button
  aria-label="Die {place + 1}: {face}"
  aria-keyshortcuts={String(place + 1)}
  aria-pressed={held}
  aria-disabled={disabled || undefined}
  class={{ advised }}
  style:--place={place}
  style:--spin={place % 2 ? 1 : -1}
  onclick={() => disabled || ontap()}
>
  {#key thrown}
    <span class={['cube', { tumbling: thrown }]}>
      <i><svg viewBox="0 0 24 96" aria-hidden="true"><path d={strip} /></svg></i>
    </span>
  {/key}
</button>

<style>
  button {
    position: relative;
    width: var(--die);
    height: var(--die);
    border-radius: 22%;
    outline-offset: 4px;
    contain: size layout;
  }

  .cube {
    display: block;
    height: 100%;
    overflow: hidden;
    border-radius: inherit;
    background: linear-gradient(150deg, #fff, var(--ivory) 50%, #e9e1cc);
    box-shadow:
      0 3px #b5ab92,
      0 6px 8px #0006;
    forced-color-adjust: none;
  }

  i,
  svg {
    display: block;
    stroke: var(--on-gold);
    stroke-width: 4.4;
    stroke-linecap: round;
  }

  [aria-pressed='true'] .cube {
    background: var(--gold);
    box-shadow: 0 2px var(--gold-edge);
    transform: scale(0.92);
  }

  [aria-pressed='true']::after {
    position: absolute;
    inset: auto calc(50% - 19px) -7px;
    border: 1px solid var(--gold);
    border-radius: 7px;
    background: var(--on-gold);
    color: var(--gold);
    content: 'HELD';
    font-size: 10px;
    font-weight: 800;
    line-height: 12px;
  }

  .tumbling,
  .tumbling i {
    animation: tumble calc(0.38s + var(--place) * 45ms) ease-out;
  }

  .tumbling i {
    animation-name: turn;
  }

  @keyframes tumble {
    0% {
      transform: translate(calc(var(--spin) * 12px), 6px) rotate(calc(var(--spin) * 250deg))
        scale(0.7);
    }
    40% {
      transform: translateY(-22px) rotate(calc(var(--spin) * 60deg)) scale(1.1);
    }
    72% {
      transform: translateY(2px) rotate(calc(var(--spin) * -9deg));
    }
    86% {
      transform: translateY(-3px) rotate(calc(var(--spin) * 3deg));
    }
  }

  @keyframes turn {
    0% {
      transform: translateY(-75%);
    }
    72% {
      transform: none;
    }
  }
</style>

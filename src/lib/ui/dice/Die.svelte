<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Face } from '$lib/rules/dice/dice';
  import { pipsPath } from './pips';

  interface Props {
    /** From 0, at the left. */
    index: number;
    /** Undefined for a die that is kept out of sight until the next roll. */
    face: Face | undefined;
    held: boolean;
    advised: boolean;
    disabled: boolean;
    /** The number of the roll that has just thrown it; 0 leaves it lying. */
    thrown: number;
    ontap: () => void;
  }

  const { index, face, held, advised, disabled, thrown, ontap }: Props = $props();
</script>

<button
  aria-label={face && t.die.name({ number: index + 1, face })}
  aria-keyshortcuts={String(index + 1)}
  aria-pressed={held}
  aria-disabled={disabled || undefined}
  data-held={t.die.held()}
  class={{ advised }}
  style:--lag={((index * 3) % 5) / 8}
  onclick={() => disabled || ontap()}
>
  <!-- Each roll spins it the other way, and it is that change which starts the animation again. -->
  <span class={[thrown && ((index + thrown) % 2 ? 'left' : 'right')]}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={face && pipsPath(face)} /></svg>
  </span>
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

  span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(150deg, #fff, var(--ivory) 50%, #e9e1cc);
    box-shadow:
      0 3px #b5ab92,
      0 6px 8px #0006;
    forced-color-adjust: none;
    /* One plain layer a die, and all end together: more than that slows a tap during the tumble. */
    animation: 0.44s cubic-bezier(var(--lag), 0, 0.58, 1);
    will-change: transform;
  }

  svg {
    display: block;
    stroke: var(--on-gold);
    stroke-width: 4.4;
    stroke-linecap: round;
  }

  [aria-pressed='true'] span {
    background: var(--gold);
    box-shadow: 0 2px var(--gold-edge);
    transform: scale(0.92);
  }

  [aria-pressed='true']::after {
    position: absolute;
    inset: auto -50% -7px;
    width: fit-content;
    margin: auto;
    padding: 0 4px;
    border: 1px solid var(--gold);
    border-radius: 7px;
    background: var(--on-gold);
    color: var(--gold);
    content: attr(data-held);
    font-size: 10px;
    font-weight: 800;
    line-height: 12px;
  }

  /* The star sits between the top pips, clear of the name above. */
  .advised::before {
    top: -3px;
    inset-inline-start: calc(50% - 9px);
    width: 18px;
    font-size: 11px;
    line-height: 12px;
  }

  .left {
    animation-name: left;
  }

  .right {
    animation-name: right;
  }

  @keyframes left {
    0% {
      transform: translate(-12px, 6px) rotate(-250deg) scale(0.7);
    }
    40% {
      transform: translateY(-22px) rotate(-60deg) scale(1.1);
    }
    72% {
      transform: translateY(2px) rotate(9deg);
    }
    86% {
      transform: translateY(-3px) rotate(-3deg);
    }
  }

  @keyframes right {
    0% {
      transform: translate(12px, 6px) rotate(250deg) scale(0.7);
    }
    40% {
      transform: translateY(-22px) rotate(60deg) scale(1.1);
    }
    72% {
      transform: translateY(2px) rotate(-9deg);
    }
    86% {
      transform: translateY(-3px) rotate(3deg);
    }
  }
</style>

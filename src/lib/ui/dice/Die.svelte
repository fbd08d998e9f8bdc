<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { FACES, type Face } from '$lib/rules/dice/dice';
  import { afterPaint } from '../after-paint';
  import Cube from './Cube.svelte';
  import { pipsPath } from './pips';
  import { fall, newFlight, slide, spin, type Flight, type Motion } from './tumble';

  interface Props {
    /** From 0, at the left. */
    index: number;
    /** Undefined for a die that is kept out of sight until the next roll. */
    face: Face | undefined;
    held: boolean;
    advised: boolean;
    disabled: boolean;
    /** Each new value is played once. Left out, the die can never be thrown. */
    motion?: Motion | null;
    ontap: (event: MouseEvent) => void;
  }

  const { index, face, held, advised, disabled, motion, ontap }: Props = $props();

  let cube: HTMLElement | undefined = $state();
  let flat: HTMLElement;
  let flight: Flight | undefined;
  let playing: Motion | null | undefined = $state.raw();
  const wanted = $derived(motion);
  const thrown = $derived(playing?.kind === 'fall');
  let drawn: Face | undefined = $state();

  $effect.pre(() => {
    const next = wanted;
    if (next?.kind !== 'fall' || !flight) return void (playing = next);
    // It spins on until the boxes have been painted, which should not wait for the cube.
    void afterPaint().then(() => {
      if (wanted === next) playing = next;
    });
  });

  // A spinning die keeps its old face, or has any, so that the new one is first seen as it lands.
  $effect.pre(() => {
    if (playing?.kind === 'spin') drawn ??= FACES.at(-index);
    else drawn = face;
  });

  // A die that is held in mid-air comes down at once, so that nobody waits to see what they kept.
  $effect(() => {
    if (held && playing?.kind === 'fall') playing = null;
  });

  function play(now: Motion, cube: HTMLElement): Animation[] {
    const begun = flight;
    flight = undefined;
    if (now.kind === 'slide') return [slide(flat, now.places)];
    if (now.kind === 'spin') return [spin(flat, (flight = newFlight()))];
    return fall(cube, flat, begun ?? newFlight(), face ?? 1, now.landsAt);
  }

  $effect(() => {
    const [now, element] = [playing, cube];
    if (!now || !element) return void (flight = undefined);
    const animations = untrack(() => play(now, element));
    animations[0]?.addEventListener('finish', () => (playing = null));
    return () => animations.forEach((animation) => animation.cancel());
  });
</script>

<button
  aria-label={face && t.die.name({ number: index + 1, face })}
  aria-hidden={!face || undefined}
  aria-keyshortcuts={String(index + 1)}
  aria-pressed={held}
  aria-disabled={disabled || undefined}
  data-held={t.die.held()}
  class={{ advised, thrown }}
  onclick={(event) => disabled || ontap(event)}
>
  <!-- At rest it is flat: Safari can lose the faces of a cube that stands square. -->
  {#if motion !== undefined}<Cube hidden={!thrown} bind:element={cube} />{/if}
  <span class="flat" bind:this={flat}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={drawn && pipsPath(drawn)} /></svg>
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

  /* Its shadow on the table. */
  .thrown {
    z-index: 1;
    background: radial-gradient(closest-side, #0005, transparent) 0 100% / 100% 60% no-repeat;
    perspective: calc(var(--die) * 12);
  }

  .flat {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(150deg, #fff, var(--ivory) 50%, #e9e1cc);
    box-shadow:
      0 3px #b5ab92,
      0 6px 8px #0006;
    forced-color-adjust: none;
    will-change: transform;
  }

  svg {
    display: block;
    stroke: var(--on-gold);
    stroke-width: 4.4;
    stroke-linecap: round;
  }

  [aria-pressed='true'] .flat {
    background: var(--gold);
    box-shadow: 0 2px var(--gold-edge);
    scale: 0.92;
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
</style>

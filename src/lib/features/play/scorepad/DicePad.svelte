<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { DICE_COUNT, FACES, type Face, type Held, isHeld } from '$lib/rules/dice/dice';
  import DieFace from '$lib/ui/dice/DieFace.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACKSPACE } from '$lib/ui/icons';
  import PlayerName from '$lib/ui/PlayerName.svelte';

  interface Props {
    entered: readonly Face[];
    /** Whose dice they are. */
    name: string;
    /** Stands in for the dice until the first is entered. */
    between: Snippet;
    /** The dice that a hint says to keep. */
    advised: Held;
    onenter: (face: Face, index: number | null) => void;
    onremove: (index: number | null) => void;
  }

  const { entered, name, between, advised, onenter, onremove }: Props = $props();

  // A die stays chosen for changing only as long as the dice stay the same.
  let choice: { index: number; among: readonly Face[] } | null = $state.raw(null);
  const chosen = $derived.by(() => (choice?.among === entered ? choice.index : null));
  const full = $derived(entered.length === DICE_COUNT && chosen === null);
</script>

<div class="between" hidden={entered.length > 0}>{@render between()}</div>
<div class="entered" role="group" aria-label={t.scorepad.entered()} hidden={entered.length === 0}>
  <b><PlayerName {name} /></b>
  {#each { length: DICE_COUNT }, index (index)}
    {const face = $derived(entered[index])}
    {#if face}
      <button
        aria-label={t.die.name({ number: index + 1, face })}
        aria-pressed={chosen === index}
        class={{ advised: isHeld(advised, index) }}
        onclick={() => (choice = chosen === index ? null : { index, among: entered })}
      >
        <DieFace {face} solid />
      </button>
    {:else}
      <span class={{ next: index === entered.length }}></span>
    {/if}
  {/each}
  <button
    aria-label={chosen === null
      ? t.scorepad.removeLast()
      : t.scorepad.remove({ number: chosen + 1 })}
    aria-keyshortcuts="Backspace"
    onclick={() => entered[0] && onremove(chosen)}
  >
    <Icon path={BACKSPACE} />
  </button>
</div>
<div
  class="pad"
  role="group"
  aria-label={chosen === null ? t.scorepad.faces() : t.scorepad.newFace({ number: chosen + 1 })}
>
  {#each FACES as face (face)}
    <button
      aria-label={t.scorepad.add({ face })}
      aria-keyshortcuts={String(face)}
      aria-disabled={full}
      data-anchor={face === 1 || undefined}
      onclick={() => full || onenter(face, chosen)}
    >
      <DieFace {face} />
    </button>
  {/each}
</div>

<style>
  div {
    --die: calc(var(--button) - 4px);
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
    place-items: center;
    height: var(--button);
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 12px;
  }

  span {
    width: var(--die);
    height: var(--die);
    border: 1.5px dashed #fff5;
    border-radius: 9px;
  }

  .between {
    display: flex;
  }

  div[hidden] {
    display: none;
  }

  /* At 360 px every button is 44 px wide, and the name gets what is left. */
  .entered {
    --die: min(var(--button) - 4px, 11.6cqw);
    grid-template-columns: minmax(0, 1.7fr) repeat(6, minmax(0, 1fr));
    gap: 0;
    container-type: inline-size;
  }

  b {
    max-width: 100%;
    max-height: var(--button);
    padding-block: 3px;
    padding-inline-end: 2px;
    overflow: hidden;
    font-size: 14px;
    line-height: 1.05;
    text-align: center;
  }

  .next {
    border: 2px solid var(--gold);
  }

  [aria-pressed='true'] {
    --die-colour: var(--gold);
    border: 2px dashed var(--gold);
    place-content: center;
  }

  .pad {
    --die: calc(var(--button) - 14px);
  }

  .pad button {
    background: #fff2;
    box-shadow: inset 0 -2px #0004;
  }

  .pad button:active {
    background: #fff3;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
  }
</style>

<script lang="ts">
  import type { Column, Entry } from '$lib/rules/card';
  import type { Offer } from '$lib/rules/offers';

  interface Props {
    name: string;
    column: Column;
    entry: Entry | null;
    offer: Offer | undefined;
    /** With real dice every cell is a button, and the joker rules forbid nothing. */
    editable: boolean;
    disabled: boolean;
    picked: boolean;
    advised: boolean;
    latest: boolean;
    tabStop: boolean;
    ontap: () => void;
  }

  const {
    name,
    column,
    entry,
    offer,
    editable,
    disabled,
    picked,
    advised,
    latest,
    tabStop,
    ontap,
  }: Props = $props();

  const forbidden = $derived(!editable && !!offer?.objection);
  const shown = $derived(entry ?? (forbidden ? undefined : offer));
  const points = $derived(shown && shown.points * column);
  const label = $derived.by(() => {
    if (!shown) return `${name}: ${forbidden ? `not allowed. ${offer?.objection}` : 'open'}`;
    const extra = shown.extra ? `, and an extra bonus of ${shown.extra}` : '';
    return `${name}: ${entry ? '' : 'score '}${points}${extra}${advised ? ', best' : ''}`;
  });
  const isButton = $derived(editable || !!offer);
</script>

{#snippet box()}
  <span
    class={[
      'box',
      {
        filled: entry,
        offered: !entry && shown,
        zero: points === 0 && !shown?.extra,
        picked,
        advised,
        latest,
      },
    ]}
  >
    {points}
    {#if shown?.extra}<small>+{shown.extra}</small>{/if}
  </span>
{/snippet}

<td
  aria-label={isButton ? undefined : label}
  tabindex={isButton ? undefined : -1}
  data-stop={isButton ? undefined : ''}
>
  {#if isButton}
    <button
      aria-label={label}
      aria-disabled={disabled || forbidden || undefined}
      aria-current={picked || undefined}
      tabindex={tabStop ? 0 : -1}
      data-stop
      onclick={() => disabled || ontap()}
    >
      {@render box()}
    </button>
  {:else}
    {@render box()}
  {/if}
</td>

<style>
  td {
    position: relative;
    padding: 0;
  }

  td,
  button {
    border-radius: 11px;
    outline-offset: -2px;
  }

  button {
    position: absolute;
    inset: 0;
    width: 100%;
  }

  .box {
    position: absolute;
    inset: 2px;
    display: grid;
    place-content: center;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--raised);
    font-size: var(--figure);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .filled {
    border-width: 0;
    background: none;
    font-weight: 800;
  }

  .offered {
    border: 1.5px solid var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }

  .offered.zero {
    border: 1px dashed var(--edge);
    background: var(--raised);
    color: var(--muted);
    font-size: calc(var(--figure) * 0.75);
    font-weight: 400;
  }

  .filled.zero {
    color: var(--muted);
  }

  .box.offered.picked,
  .box.picked {
    border: 3px solid var(--ink);
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--figure);
    font-weight: 800;
  }

  .latest {
    border-bottom: 3px solid var(--player, var(--accent));
    background: var(--sunken);
    color: var(--player, var(--accent));
    animation: land 0.5s var(--glide);
  }

  small {
    font-size: 0.65em;
    font-weight: 800;
  }

  @keyframes land {
    from {
      background: var(--gold);
      scale: 1.5;
    }
  }

  @media (forced-colors: active) {
    .box.picked {
      outline: 3px solid Highlight;
    }
  }
</style>

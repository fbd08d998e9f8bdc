<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatSigned } from '$lib/i18n/formats';
  import { refusalSentence } from '$lib/i18n/game-words';
  import type { Column } from '$lib/rules/card/boxes';
  import type { Entry } from '$lib/rules/card/card';
  import type { Offer } from '$lib/rules/card/offers';
  import type { Owner } from './card-state';

  interface Props {
    name: string;
    owner?: Owner;
    column: Column;
    entry: Entry | null;
    offer: Offer | undefined;
    rollsRemain?: boolean;
    /** With real dice a filled cell is a button too, and the joker rules forbid nothing. */
    editable: boolean;
    disabled: boolean;
    mark: 'picked' | 'latest' | undefined;
    advised: boolean;
    tabStop: boolean;
    ontap: () => void;
  }

  const {
    name,
    owner,
    column,
    entry,
    offer,
    rollsRemain,
    editable,
    disabled,
    mark,
    advised,
    tabStop,
    ontap,
  }: Props = $props();

  const refusal = $derived(editable ? undefined : offer?.refusal);
  const shown = $derived(entry ?? (refusal ? undefined : offer));
  const points = $derived(shown && shown.points * column);
  const figure = $derived(points === undefined ? '' : formatNumber(points));
  const extra = $derived(shown?.extra ? formatSigned(shown.extra) : undefined);
  const look = $derived([
    'box',
    entry ? 'filled' : shown && 'offered',
    mark,
    { zero: points === 0 && !extra, quiet: rollsRemain, advised, player: owner },
  ]);
  const words = $derived.by(() => {
    if (!shown) {
      return refusal
        ? t.card.notAllowed({ cell: name, reason: refusalSentence(refusal) })
        : t.card.open({ cell: name });
    }
    const values = { cell: name, points: shown.points * column, extra: shown.extra, best: advised };
    if (entry) return extra ? t.card.filledWithExtra(values) : t.card.filled(values);
    return extra ? t.card.offeredWithExtra(values) : t.card.offered(values);
  });
  const label = $derived(owner && !offer ? t.card.owned({ words, name: owner.name }) : words);
  const idle = $derived(disabled || !(editable || offer));
</script>

<!-- An open box stays a button between rolls: making them all afresh would slow every first roll. -->
{#if editable || !entry}
  <td>
    <button
      class={look}
      style:--hue={owner?.hue}
      aria-label={label}
      aria-disabled={idle || !!refusal}
      aria-current={mark === 'picked' || undefined}
      tabindex={tabStop ? 0 : -1}
      data-stop
      data-extra={extra}
      onclick={() => idle || ontap()}
    >
      {figure}
    </button>
  </td>
{:else}
  <td aria-label={label} tabindex="-1" data-stop>
    <div class={look} style:--hue={owner?.hue} data-extra={extra}>{figure}</div>
  </td>
{/if}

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
    background: var(--raised) padding-box;
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: min(var(--figure), var(--widest-figure));
    line-height: 1;
    text-align: center;
    white-space: nowrap;
    contain: size layout style;
  }

  div.box {
    display: grid;
    place-content: center;
  }

  [data-extra]::after {
    display: block;
    content: attr(data-extra);
    font-size: 0.65em;
    font-weight: 800;
  }

  .filled {
    background-color: transparent;
    box-shadow: none;
    font-weight: 800;
  }

  /* On a shared sheet, most boxes are waiting for somebody else's turn. */
  .player:not(.filled, .offered, .picked) {
    background-color: var(--paper);
    box-shadow: none;
  }

  .zero {
    color: var(--muted);
  }

  .offered {
    background-color: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--accent);
    font-weight: 700;
  }

  .offered.zero:not(.picked) {
    background-color: var(--raised);
    box-shadow: inset 0 0 0 1px var(--edge);
    color: var(--muted);
    font-size: calc(var(--figure) * 0.85);
    font-weight: 400;
  }

  .offered.zero.quiet:not(.picked, .advised) {
    background-color: var(--paper);
    box-shadow: none;
    font-size: calc(var(--figure) * 0.58);
    font-weight: 300;
  }

  .picked {
    background-color: var(--gold);
    box-shadow: inset 0 0 0 3px var(--ink);
    color: var(--on-gold);
    font-weight: 800;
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
    }

    .box:not(.filled) {
      outline: 1px solid;
      outline-offset: -4px;
    }

    .box.offered:where(:not(.zero)) {
      outline-width: 2px;
    }

    .box.offered.picked,
    .box.filled.picked {
      outline: 4px solid;
      outline-offset: -6px;
    }

    .box:focus-visible {
      border-color: Highlight;
    }
  }
</style>

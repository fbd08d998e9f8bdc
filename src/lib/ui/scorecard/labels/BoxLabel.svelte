<script lang="ts">
  import { t } from '$lib/i18n';
  import { boxName } from '$lib/i18n/game-words';
  import { faceOf } from '$lib/rules/card/boxes';
  import type { Rules } from '$lib/rules/rulesets';
  import Marked from '../../Marked.svelte';
  import type { LabelStyle } from '../layout/measures';
  import type { Row } from '../sections';
  import { boxPicture } from './box-picture';
  import BoxPicture from './BoxPicture.svelte';

  interface Props {
    rules: Rules;
    row: Row;
    style: LabelStyle;
    /** With very large text on a narrow screen, the name needs all the room. */
    narrow: boolean;
    tabStop: boolean;
    onexplain: ((row: Row) => void) | undefined;
  }

  const { rules, row, style, narrow, tabStop, onexplain }: Props = $props();
  const name = $derived(row === 'bonus' ? t.card.bonus() : boxName(row));
  const face = $derived(faceOf(row));
</script>

<th scope="row" aria-label={name}>
  <button
    class={['label', style, { face, narrow }]}
    aria-label={t.card.about({ box: name })}
    tabindex={tabStop ? 0 : -1}
    aria-disabled={!onexplain || undefined}
    data-stop
    onclick={() => onexplain?.(row)}
  >
    <span class="name"><Marked text={t.boxLabels[row]()} /></span>
    {#if row !== 'bonus' && !narrow}<BoxPicture picture={boxPicture(rules, row)} />{/if}
  </button>
</th>

<style>
  th {
    padding: 0;
    font-size: var(--label);
  }

  /* The head of its row's strip. The clear border is the gap, and part of the target. */
  .label {
    --die: clamp(12px, var(--label-width) * 0.072, 18px);
    display: flex;
    gap: 1px 4px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: var(--row);
    padding-inline: 8px 4px;
    border: var(--strip-gap) solid transparent;
    border-inline-end: 0;
    border-start-start-radius: 12px;
    border-end-start-radius: 12px;
    outline-offset: -3px;
    background: var(--label-colour) padding-box;
    font-weight: 500;
    line-height: 1.05;
    text-align: start;
    contain: size layout;
  }

  .face {
    --die: min(30px, var(--row) - 10px);
  }

  .name {
    min-width: 0;
    max-width: 100%;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  .name :global(b) {
    font-weight: inherit;
  }

  .stacked,
  .tight {
    flex-direction: column;
    justify-content: center;
  }

  /* A long name makes its picture smaller. One too small to read wraps out of sight instead. */
  .label:not(.wide, .face) {
    flex-wrap: wrap;
    align-content: start;
    overflow-x: clip;
  }

  .label:not(.wide, .face) .name {
    width: 100%;
  }

  .label:not(.wide) > :global(.shapes) {
    flex: 1 0 9px;
    min-height: 0;
    max-height: calc(1.25 * var(--die));
  }

  .stacked {
    --die: clamp(9px, (var(--row) - 1.5em - 4px) * 0.8, 17px);
    align-items: start;
    padding-block: 1px;
    padding-inline: 5px 1px;
    font-size: clamp(0.6875rem, var(--label-width) * 0.125, 1em);
    letter-spacing: -0.015em;
  }

  .stacked.face {
    --die: min(26px, var(--row) - 10px);
    flex-direction: row-reverse;
    column-gap: 6px;
    align-items: center;
    justify-content: start;
  }

  /* Here the part that the catalogue marks has a line of its own, and a die speaks for itself. */
  .tight {
    --die: clamp(10px, var(--row) * 0.23, 14px);
    padding: 2px 0;
    border-start-start-radius: 10px;
    border-end-start-radius: 10px;
    font-size: clamp(0.6875rem, var(--label-width) * 0.18, 0.8125rem);
    letter-spacing: -0.02em;
    word-spacing: -0.08em;
    line-height: 1;
    text-align: center;
  }

  .tight.face {
    --die: min(30px, var(--row) - 12px);
  }

  .tight.face:not(.narrow) .name {
    display: none;
  }

  .tight .name :global(b) {
    display: block;
    font-weight: 700;
  }

  /* Cyrillic letters are wider. */
  .tight .name:lang(ru) {
    font-size: 0.9em;
    letter-spacing: -0.035em;
  }

  .narrow {
    font-size: 1em;
  }

  @media (forced-colors: active) {
    .label {
      border-block-color: Canvas;
    }
  }
</style>

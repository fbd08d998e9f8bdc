<script lang="ts">
  import { t } from '$lib/i18n';
  import { boxName } from '$lib/i18n/game-words';
  import { faceOf } from '$lib/rules/card/boxes';
  import type { RulesetId } from '$lib/rules/rulesets';
  import Marked from '../Marked.svelte';
  import { boxDice } from './box-dice';
  import BoxPicture from './BoxPicture.svelte';
  import type { Row } from './sections';

  interface Props {
    rules: RulesetId;
    row: Row;
    tabStop: boolean;
    onexplain: ((row: Row) => void) | undefined;
  }

  const { rules, row, tabStop, onexplain }: Props = $props();
  const name = $derived(row === 'bonus' ? t.card.bonus() : boxName(row));
  const face = $derived(faceOf(row));
</script>

<th scope="row" aria-label={name}>
  <button
    aria-label={t.card.about({ box: name })}
    tabindex={tabStop ? 0 : -1}
    aria-disabled={!onexplain || undefined}
    data-stop
    onclick={() => onexplain?.(row)}
  >
    <span class={['label', { upper: face }]}>
      <span class="name"><Marked text={t.boxLabels[row]()} /></span>
      {#if row !== 'bonus'}<BoxPicture dice={face ? [face] : boxDice(rules, row)} />{/if}
    </span>
  </button>
</th>

<style>
  th {
    padding: 0;
  }

  /* A label arranges itself by its own width, whichever layout gave it that. */
  button {
    display: block;
    width: 100%;
    height: var(--row);
    border-radius: 10px;
    outline-offset: -3px;
    font-size: var(--label);
    font-weight: 500;
    text-align: start;
    container: label / size;
  }

  /* The head of its row's strip: round where the row begins, and square against its own boxes. */
  .label {
    --die: clamp(13px, 7.2cqw, 20px);
    display: flex;
    gap: 1px 4px;
    align-items: center;
    justify-content: space-between;
    height: calc(100cqh - 2 * var(--strip-gap));
    margin-inline-start: 2px;
    padding-inline: 8px 4px;
    border-start-start-radius: 10px;
    border-end-start-radius: 10px;
    background: var(--label-colour, var(--strip-head));
    line-height: 1.05;
  }

  .upper {
    --die: min(30px, 100cqh - 10px);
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

  @container label (width < 10.5rem) {
    .label {
      padding-inline: 5px 1px;
      letter-spacing: -0.015em;
      font-size: clamp(0.6875rem, 12.5cqw, 1em);
    }

    .label:not(.upper) {
      --die: clamp(11px, 100cqh - 1.5em - 4px, 17px);
      flex-direction: column;
      align-items: start;
      justify-content: center;
    }

    /* A name that takes a second line makes its picture smaller. */
    .label:not(.upper) > :global(svg) {
      flex-shrink: 1;
      min-height: 0;
    }

    .upper {
      --die: min(26px, 100cqh - 10px);
      flex-direction: row-reverse;
      column-gap: 6px;
      justify-content: start;
    }
  }

  /* Here the part that the catalogue marks has a line of its own, and a die speaks for itself. */
  @container label (width < 5.25rem) {
    .label,
    .label:not(.upper) {
      align-items: center;
      justify-content: center;
      padding: 0 1px;
      border-start-start-radius: 8px;
      border-end-start-radius: 8px;
      font-size: clamp(0.6875rem, 18cqw, 0.8125rem);
      letter-spacing: -0.02em;
      line-height: 1;
      text-align: center;
    }

    .label:not(.upper) {
      --die: clamp(14px, 30cqh, 18px);
      padding-block: 2px;
    }

    .upper {
      --die: min(30px, 100cqh - 12px);
    }

    .upper .name {
      display: none;
    }

    .name :global(b) {
      display: block;
      font-weight: 700;
    }

    /* Cyrillic and Greek letters are wider. */
    .name:is(:lang(ru), :lang(uk), :lang(bg), :lang(el)) {
      font-size: 0.9em;
      letter-spacing: -0.035em;
    }
  }

  /* With very large text on a narrow screen, the name needs all the room. */
  @container paper (width < 15rem) {
    .label,
    .label:not(.upper) {
      font-size: 1em;
    }

    .upper .name {
      display: block;
    }

    .label > :global(svg) {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .label {
      border-inline-start: 2px solid;
    }
  }
</style>

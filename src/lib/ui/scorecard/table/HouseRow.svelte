<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatSigned } from '$lib/i18n/formats';
  import { houseTotal, type Card } from '$lib/rules/card/card';

  const { card, onopen }: { card: Card; onopen?: () => void } = $props();
  const points = $derived(houseTotal(card));
  const notes = $derived(card.house.map(({ note }) => note).filter(Boolean));
</script>

<button
  aria-label={t.housePoints.row({ points })}
  aria-haspopup="dialog"
  disabled={!onopen}
  onclick={onopen}
>
  <span class="clipped">{t.housePoints.title()}</span>
  <span class="notes note clipped">
    {#each notes as note, at (at)}<bdi>{note}</bdi>{/each}
  </span>
  <b>{formatSigned(points)}</b>
</button>

<style>
  button {
    display: flex;
    grid-column: 1 / -1;
    gap: 8px;
    align-items: center;
    min-width: 0;
    height: var(--house-row);
    padding-inline: 8px 14px;
    border-radius: 8px;
    outline-offset: -3px;
    background: var(--sunken);
    font-size: var(--label);
    text-align: start;
  }

  .notes {
    flex: 1 1 0;
  }

  bdi + bdi {
    margin-inline-start: 0.75em;
  }

  b {
    font-size: var(--figure);
    line-height: 1;
    white-space: nowrap;
  }
</style>

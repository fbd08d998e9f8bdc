<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList, formatSigned } from '$lib/i18n/formats';
  import type { Ledger } from './figures';
  import type { Losses } from '$lib/strategy/review';
  import FigureTable from '$lib/ui/charts/FigureTable.svelte';
  import { LOSS_KINDS, wholeLosses } from './loss-kinds';

  const { ledger, losses }: { ledger: Ledger; losses: Losses } = $props();

  const rows = $derived([
    [t.review.ledger.opening(), ledger.opening],
    [t.review.ledger.luck(), formatSigned(ledger.luck)],
    [t.review.ledger.givenAway(), formatSigned(-ledger.givenAway)],
    ...(ledger.gambled ? [[t.review.ledger.gambled(), formatSigned(-ledger.gambled)]] : []),
    ...(ledger.unplayed ? [[t.review.ledger.unplayed(), formatSigned(-ledger.unplayed)]] : []),
    [t.review.ledger.remainder(), formatSigned(ledger.remainder)],
    [t.review.ledger.total(), ledger.total],
  ]);
  const whole = $derived(wholeLosses(losses));
  const split = $derived(
    LOSS_KINDS.filter((kind) => whole[kind] > 0).map((kind) =>
      t.review.ledger.loss[kind]({ points: whole[kind] }),
    ),
  );
</script>

<section class="panel stack">
  <FigureTable
    label={t.review.ledger.title()}
    heads={[t.review.ledger.title(), t.review.ledger.points()]}
    {rows}
  />
  <p class="note">
    {#if split.length > 0}{t.review.ledger.losses({ list: formatList(split, 'commas') })}{/if}
    {t.review.ledger.note()}
  </p>
</section>

<style>
  section :global(tbody tr:last-child) {
    border-top: 2px solid var(--edge);
    font-size: 1.125rem;
  }
</style>

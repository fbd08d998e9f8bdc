<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import { playerName } from '$lib/i18n/player-names';
  import AsTable from '$lib/ui/charts/AsTable.svelte';
  import { scaleFor } from '$lib/ui/charts/scale';
  import SeatLines from './SeatLines.svelte';

  interface Props {
    /** For each seat: the expected total at the start and after each round, and the final one. */
    seats: readonly { name: string; expected: readonly number[]; total: number; full: boolean }[];
    viewed: number;
  }

  const { seats, viewed }: Props = $props();

  // Stopping takes a step of its own, so that no round is blamed for it.
  const lines = $derived(
    seats.map(({ name, expected, total, full }) => ({
      name,
      values: full ? expected : [...expected, total],
    })),
  );
  const scale = $derived(scaleFor(lines.flatMap(({ values }) => values)));
  const rounds = $derived(Math.max(...seats.map(({ expected }) => expected.length)) - 1);
  const goesOn = $derived(lines.some(({ values }) => values.length > rounds + 1));
  const rows = $derived([
    ...Array.from({ length: rounds + 1 }, (_, round) => [
      round || t.review.outlook.start(),
      ...seats.map(({ expected }) => {
        const total = expected[round];
        return total === undefined ? '–' : formatNumber(total);
      }),
    ]),
    ...(seats.every(({ full }) => full)
      ? []
      : [[t.review.outlook.end(), ...seats.map(({ total }) => formatNumber(total))]]),
  ]);
</script>

<section class="panel stack">
  <h2>{t.review.outlook.title()}</h2>
  <SeatLines
    label={t.review.outlook.chart()}
    {lines}
    {viewed}
    {scale}
    rounds={goesOn ? null : rounds}
  />
  <AsTable
    label={t.review.outlook.title()}
    heads={[t.review.outlook.roundHead(), ...lines.map(({ name }) => playerName(name))]}
    {rows}
  />
</section>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, formatPercent, formatSigned } from '$lib/i18n/formats';
  import { boxName } from '$lib/i18n/game-words';
  import type { Column } from '$lib/rules/card/boxes';
  import { cellIndex } from '$lib/rules/card/card';

  import type { Box, Rules } from '$lib/rules/rulesets';
  import { mean, type CardAverages } from './statistics';
  import type { Averages } from '$lib/strategy/players/expert-averages';
  import FigureTable from '$lib/ui/charts/FigureTable.svelte';
  import Choice from '$lib/ui/Choice.svelte';

  /** Without `expert`, the person's figures stand alone. */
  const { rules, own, expert }: { rules: Rules; own: CardAverages; expert?: Averages } = $props();

  let chosen: Column | 'all' = $state('all');

  const { columns } = $derived(rules);
  const shown = $derived(
    columns.filter((column) => columns.length === 1 || [column, 'all'].includes(chosen)),
  );

  const ifExpert = (cells: (expert: Averages) => string[]): string[] =>
    expert ? cells(expert) : [];

  const rates = $derived([
    [
      t.statistics.besideExpert.upperBonus(),
      formatPercent(own.bonusRate),
      ...ifExpert(({ bonusRates }) => [formatPercent(mean(bonusRates))]),
    ],
    [
      t.statistics.besideExpert.boxMade({ box: boxName(rules.fiveOfAKindBox) }),
      formatPercent(own.fiveOfAKindRate),
      ...ifExpert(({ yahtzeeRates }) => [formatPercent(mean(yahtzeeRates))]),
    ],
    ...(rules.extraBonus(1)
      ? [
          [
            t.statistics.besideExpert.extraBonuses(),
            formatNumber(own.extraBonuses, 2),
            ...ifExpert(({ extraBonuses }) => [formatNumber(extraBonuses, 2)]),
          ],
        ]
      : []),
  ]);

  /** To one decimal, so that the gap shown is the gap between the figures shown. */
  function boxMean(points: readonly number[], box: Box): number {
    const cells = shown.map((column) => points[cellIndex(rules, { box, column })] ?? 0);
    return Math.round(10 * mean(cells)) / 10;
  }

  const boxes = $derived(
    rules.boxes.map(({ box }) => {
      const mine = boxMean(own.points, box);
      return [
        boxName(box),
        formatNumber(mine, 1),
        ...ifExpert(({ points }) => {
          const theirs = boxMean(points, box);
          return [formatNumber(theirs, 1), formatSigned(mine - theirs, 1)];
        }),
      ];
    }),
  );
</script>

<section class="panel stack">
  <h2>{t.statistics.besideExpert.rates({ rules: rules.id })}</h2>
  <FigureTable
    label={t.statistics.besideExpert.rates({ rules: rules.id })}
    heads={[
      t.statistics.besideExpert.rate(),
      t.statistics.besideExpert.you(),
      ...ifExpert(() => [t.levels.expert()]),
    ]}
    rows={rates}
  />
  {#if columns.length > 1}<p class="note">{t.statistics.besideExpert.eachColumn()}</p>{/if}
</section>

<section class="panel stack">
  <h2>{t.statistics.besideExpert.boxes()}</h2>
  {#if columns.length > 1}
    <Choice
      legend={t.statistics.besideExpert.column()}
      bare
      options={[
        { value: 'all' as const, label: t.statistics.besideExpert.allColumns() },
        ...columns.map((value) => ({ value, label: t.column({ column: value }) })),
      ]}
      {chosen}
      onchange={(column) => (chosen = column)}
    />
  {/if}
  <FigureTable
    label={t.statistics.besideExpert.boxes()}
    heads={[
      t.statistics.besideExpert.box(),
      t.statistics.besideExpert.you(),
      ...ifExpert(() => [t.levels.expert(), t.statistics.besideExpert.gap()]),
    ]}
    rows={boxes}
  />
  <p class="note">
    {columns.length > 1
      ? t.statistics.besideExpert.unmultipliedAverages()
      : t.statistics.besideExpert.averages()}
    {#if expert}{t.statistics.besideExpert.source({ count: expert.games })}{/if}
  </p>
</section>

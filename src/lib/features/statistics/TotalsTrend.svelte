<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Step } from './trends';
  import AsTable from '$lib/ui/charts/AsTable.svelte';
  import Line from '$lib/ui/charts/Line.svelte';
  import Plot from '$lib/ui/charts/Plot.svelte';
  import { scaleFor } from '$lib/ui/charts/scale';
  import HintedMarks from './HintedMarks.svelte';
  import { endsOf, groupingWords, hintedWords, stepName } from './step-words';

  const { steps, expert }: { steps: readonly Step<number>[]; expert?: number } = $props();

  const totals = $derived(steps.map(({ value }) => Math.round(value)));
  const scale = $derived(scaleFor(expert ? [...totals, expert] : totals));
</script>

<Plot
  label={t.statistics.trend.chart({ first: totals[0] ?? 0, last: totals.at(-1) ?? 0 })}
  {scale}
  ends={endsOf(steps)}
>
  {#if expert}<Line depths={[expert, expert].map(scale.depth)} dashes="6 4" />{/if}
  <g><Line depths={totals.map(scale.depth)} dotted /></g>
  <HintedMarks
    {steps}
    pointOf={(at) => ({ x: (100 * at) / (steps.length - 1), y: scale.depth(totals[at] ?? 0) })}
  />
</Plot>
<p class="note">
  {#if expert}{t.statistics.trend.expertLine({ total: Math.round(expert) })}{/if}
  {groupingWords(steps, 'eachPoint')}
  {hintedWords(steps)}
</p>
<AsTable
  label={t.statistics.trend.table()}
  heads={[t.statistics.trend.date(), t.statistics.trend.total()]}
  rows={steps.map((step) => [stepName(step), Math.round(step.value)])}
/>

<style>
  g {
    color: var(--accent);
  }
</style>

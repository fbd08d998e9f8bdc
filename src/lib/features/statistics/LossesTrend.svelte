<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber, joinSentences } from '$lib/i18n/formats';
  import Marked from '$lib/ui/Marked.svelte';
  import type { Step } from './trends';
  import type { Losses } from '$lib/strategy/review';
  import AsTable from '$lib/ui/charts/AsTable.svelte';
  import Plot from '$lib/ui/charts/Plot.svelte';
  import { scaleFor } from '$lib/ui/charts/scale';
  import { playerHue } from '$lib/ui/colours';
  import { LOSS_KINDS, wholeLosses } from '$lib/features/review/loss-kinds';
  import HintedMarks from './HintedMarks.svelte';
  import { endsOf, groupingWords, hintedWords, stepName } from './step-words';

  const { steps, average }: { steps: readonly Step<Losses>[]; average: Losses } = $props();

  /** The height of a bar's lowest parts; by default, of all of them. */
  const piled = (losses: Losses, parts: number = LOSS_KINDS.length): number =>
    LOSS_KINDS.slice(0, parts).reduce((points, kind) => points + losses[kind], 0);

  // Most games have only one column, which cannot be the wrong one.
  const kinds = $derived(LOSS_KINDS.filter((kind) => kind !== 'column' || average.column > 0));
  const heights = $derived(steps.map(({ value }) => piled(value)));
  const scale = $derived(scaleFor([0, ...heights]));
  const slot = $derived(100 / steps.length);
  const width = $derived(Math.min(slot * 0.72, 14));
</script>

<p><Marked text={t.statistics.givenAway.average({ points: Math.round(piled(average)) })} /></p>
{#if steps.length > 1}
  <Plot label={t.statistics.givenAway.chart()} {scale} ends={endsOf(steps)}>
    {#each kinds as kind, part (kind)}
      <g class="player {kind}" style:--hue={playerHue(part)}>
        {#each steps as { value }, at (at)}
          {const top = $derived(scale.depth(piled(value, part + 1)))}
          <rect
            x="{slot * (at + 0.5) - width / 2}%"
            y="{top}%"
            width="{width}%"
            height="{scale.depth(piled(value, part)) - top}%"
          />
        {/each}
      </g>
    {/each}
    <HintedMarks
      {steps}
      pointOf={(at) => ({ x: slot * (at + 0.5), y: scale.depth(heights[at] ?? 0) })}
    />
  </Plot>
{/if}
<ul class="plain-list">
  {#each kinds as kind, part (kind)}
    <li>
      <svg class="player {kind}" style:--hue={playerHue(part)} aria-hidden="true">
        {#if kind === 'box'}
          <pattern
            id="stripes"
            width="4"
            height="4"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <path d="M2 0v4" />
          </pattern>
        {/if}
        <rect x="1" y="1" width="16" height="16" />
      </svg>
      <span>{t.statistics.givenAway.kind[kind]()}</span>
      <b>{formatNumber(wholeLosses(average)[kind])}</b>
    </li>
  {/each}
</ul>
{#if steps.length > 1}
  {const key = $derived(joinSentences(groupingWords(steps, 'eachBar'), hintedWords(steps)))}
  {#if key}<p class="note">{key}</p>{/if}
  <AsTable
    label={t.statistics.givenAway.title()}
    heads={[t.statistics.trend.date(), ...kinds.map((kind) => t.statistics.givenAway.kind[kind]())]}
    rows={steps.map((step) => [
      stepName(step),
      ...kinds.map((kind) => formatNumber(step.value[kind], 1)),
    ])}
  />
{/if}

<style>
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 2px 0;
  }

  span {
    flex: 1;
    min-width: 0;
  }

  li svg {
    flex: none;
    width: 18px;
    height: 18px;
  }

  /* Solid, striped and hollow, so that the three differ without their colours. */
  .player {
    fill: var(--player);
    stroke: var(--player);
  }

  .box {
    fill: url('#stripes');
  }

  .column {
    fill: none;
  }

  path {
    stroke-width: 1.8;
  }

  @media (forced-colors: active) {
    .player {
      --player: CanvasText;
    }
  }
</style>

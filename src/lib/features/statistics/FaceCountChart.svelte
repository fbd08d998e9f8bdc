<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import Marked from '$lib/ui/Marked.svelte';
  import { FACES } from '$lib/rules/dice/dice';
  import type { FaceCounts } from './fairness';
  import DieFace from '$lib/ui/dice/DieFace.svelte';

  const { title, faces }: { title: string; faces: FaceCounts } = $props();
  const { counts, rolled, low, high } = $derived(faces);

  /** With fewer dice than this, hardly any count could be a surprise. */
  const ENOUGH = 60;
  /** Where the band begins and ends, in percent of a row. */
  const BAND = { from: 20, width: 60 };

  const across = (count: number): number =>
    Math.max(3, Math.min(97, BAND.from + (BAND.width * (count - low)) / (high - low)));
  const position = (count: number): 'below' | 'inside' | 'above' =>
    count < low ? 'below' : count > high ? 'above' : 'inside';
  const strays = $derived(counts.filter((count) => position(count) !== 'inside').length);
</script>

<section class="panel stack">
  <h2>{title}</h2>
  {#if rolled === 0}
    <p>{t.fairDice.none()}</p>
  {:else}
    <p>
      <Marked text={t.fairDice.rolled({ count: rolled, low, high })} />
      {rolled < ENOUGH ? t.fairDice.tooFew() : t.fairDice.outside({ count: strays })}
    </p>
    <table aria-label={title}>
      <thead class="note">
        <tr>
          <th scope="col">{t.fairDice.face()}</th>
          <th scope="col" class="range">{t.fairDice.range()}</th>
          <th scope="col" class="count">{t.fairDice.count()}</th>
        </tr>
      </thead>
      <tbody>
        {#each FACES as face (face)}
          {const count = $derived(counts[face - 1] ?? 0)}
          <tr>
            <th scope="row"><DieFace {face} /><span class="unseen">{formatNumber(face)}</span></th>
            <td>
              <svg class="mirrored" role="img" aria-label={t.fairDice.position[position(count)]()}>
                <line x2="100%" y1="50%" y2="50%" />
                <rect x="{BAND.from}%" y="2" width="{BAND.width}%" height="20" rx="6" />
                <line x1="{across(rolled / 6)}%" x2="{across(rolled / 6)}%" y1="2" y2="22" />
                <circle cx="{across(count)}%" cy="50%" r="6" />
              </svg>
            </td>
            <td class="count"><b>{formatNumber(count)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  table {
    border-spacing: 0 4px;
  }

  th,
  td {
    padding: 0;
    text-align: start;
    word-break: keep-all;
  }

  .range {
    width: 100%;
    text-align: center;
  }

  .count {
    padding-inline-start: 8px;
    text-align: end;
  }

  svg {
    display: block;
    width: 100%;
    height: 24px;
    stroke: var(--edge);
  }

  rect {
    fill: var(--accent-wash);
  }

  circle {
    fill: currentColor;
    stroke: none;
  }

  @media (forced-colors: active) {
    svg {
      stroke: CanvasText;
    }

    rect {
      fill: Canvas;
    }

    circle {
      fill: CanvasText;
    }
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import Line from '$lib/ui/charts/Line.svelte';
  import Plot from '$lib/ui/charts/Plot.svelte';
  import type { Scale } from '$lib/ui/charts/scale';
  import { playerHue } from '$lib/ui/colours';

  /** A line for each seat through a game, with their key. */
  interface Props {
    label: string;
    lines: readonly { name: string; values: readonly number[] }[];
    viewed?: number;
    scale: Scale;
    tickText?: (tick: number) => string;
    /** The last round, or null if the lines go on to the end of a game that was stopped. */
    rounds: number | null;
    /** Drawn behind the lines. */
    children?: Snippet;
  }

  const { label, lines, viewed, scale, tickText, rounds, children }: Props = $props();

  /** One for each seat, so that the lines differ without their colours. */
  const DASHES = ['none', '7 3', '2 2', '9 3 2 3', '14 4', '2 6', '9 2 2 2 2 2', '5 7'];

  const span = $derived(Math.max(...lines.map(({ values }) => values.length)));
</script>

<Plot
  {label}
  {scale}
  {tickText}
  ends={[
    t.review.outlook.start(),
    rounds === null ? t.review.outlook.end() : t.review.round({ round: rounds }),
  ]}
>
  {@render children?.()}
  {#each lines as { values }, seat (seat)}
    <g class="player" style:--hue={playerHue(seat)}>
      <Line depths={values.map(scale.depth)} {span} dashes={DASHES[seat]} bold={seat === viewed} />
    </g>
  {/each}
</Plot>
{#if lines.length > 1}
  <ul class="plain-list row">
    {#each lines as { name }, seat (seat)}
      <li class="player" style:--hue={playerHue(seat)}>
        <svg aria-hidden="true">
          <Line depths={[50, 50]} dashes={DASHES[seat]} bold={seat === viewed} />
        </svg>
        <PlayerName {name} clipped />
      </li>
    {/each}
  </ul>
{/if}

<style>
  .player {
    color: var(--player);
  }

  ul {
    gap: 2px var(--gutter);
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
    font-size: var(--small);
    font-weight: 700;
  }

  svg {
    flex: none;
    width: 34px;
    height: 10px;
  }
</style>

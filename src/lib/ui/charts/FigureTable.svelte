<script lang="ts">
  import { formatNumber } from '$lib/i18n/formats';

  /** Each row begins with its name. A table too wide for the screen scrolls sideways. */
  interface Props {
    label: string;
    heads: readonly string[];
    rows: readonly (readonly (string | number)[])[];
  }

  const { label, heads, rows }: Props = $props();

  const shown = (value: string | number = ''): string =>
    typeof value === 'number' ? formatNumber(value) : value;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>
    <thead>
      <tr>
        {#each heads as head, at (at)}<th scope="col"><bdi>{head}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...figures], row (row)}
        <tr>
          <th scope="row"><bdi>{shown(name)}</bdi></th>
          {#each figures as figure, at (at)}<td>{shown(figure)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding-block: 6px;
    padding-inline: 6px 0;
    text-align: end;
  }

  th:first-child {
    padding-inline-start: 0;
    text-align: start;
  }

  thead {
    color: var(--muted);
    font-size: var(--small);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    min-width: 5em;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  td {
    font-weight: 700;
    word-break: keep-all;
  }

  /* On a small phone it is the headings that would push the last column out of sight. */
  @container (width < 21rem) {
    thead th {
      padding-inline-start: 4px;
      font-size: 0.75rem;
      font-weight: 500;
    }

    tbody th {
      min-width: 3.5em;
    }
  }
</style>

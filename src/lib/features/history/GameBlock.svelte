<script lang="ts">
  import type { Summary } from '$lib/state/games';
  import { onMount } from 'svelte';
  import GameBlock from './GameBlock.svelte';
  import GameRow from './GameRow.svelte';

  /**
   * A stretch of a long list. Far from the screen it is only a gap of its own height. Stretches
   * nest, so that a frame has few rows to draw and few gaps to lay out.
   */
  interface Props {
    games: readonly Summary[];
    /** How many games come before these, and how many there are in all. */
    before: number;
    count: number;
    /** The id of a game to draw wherever it is. */
    pinned: string;
    onopen: (id: string) => void;
  }

  const { games, before, count, pinned, onopen }: Props = $props();

  const FEWEST_ROWS = 4;
  const PARTS = 8;
  const FIRST_SCREEN = 12;

  let block: HTMLElement;
  let near = $state(false);
  let height: string | undefined = $state();

  const drawn = $derived(near || before < FIRST_SCREEN || games.some(({ id }) => id === pinned));
  const size = $derived(Math.max(FEWEST_ROWS, Math.ceil(games.length / PARTS)));
  const starts = $derived(
    Array.from({ length: Math.ceil(games.length / size) }, (_, at) => at * size),
  );

  onMount(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const wanted = !!entries.at(-1)?.isIntersecting || block.contains(document.activeElement);
        if (near && !wanted) height = `${block.offsetHeight}px`;
        near = wanted;
      },
      { rootMargin: '1200px 0px' },
    );
    observer.observe(block);
    return () => observer.disconnect();
  });
</script>

<div
  bind:this={block}
  style:height={drawn ? undefined : (height ?? `calc(${games.length} * (var(--row) + 1px))`)}
>
  {#if drawn && starts.length > 1}
    {#each starts as start (start)}
      <GameBlock
        games={games.slice(start, start + size)}
        before={before + start}
        {count}
        {pinned}
        {onopen}
      />
    {/each}
  {:else if drawn}
    {#each games as game, at (game.id)}
      <div role="listitem" aria-posinset={before + at + 1} aria-setsize={count}>
        <GameRow {game} onopen={() => onopen(game.id)} />
      </div>
    {/each}
  {/if}
</div>

<style>
  div {
    --row: 4.5rem;
  }

  [role='listitem']:not([aria-posinset='1']) {
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import type { Summary } from '$lib/storage/summary';
  import { onMount } from 'svelte';
  import GameRow from './GameRow.svelte';

  /** A stretch of a long list. Far from the screen it is only a gap of its own height. */
  interface Props {
    games: readonly Summary[];
    /** How many games come before these, and how many there are in all. */
    before: number;
    count: number;
    /** Draws it wherever it is. */
    pinned: boolean;
    onopen: (id: string) => void;
  }

  const { games, before, count, pinned, onopen }: Props = $props();

  let block: HTMLElement;
  let near = $state(false);
  let height: string | undefined = $state();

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
  style:height={near || pinned
    ? undefined
    : (height ?? `calc(${games.length} * (var(--row) + 1px))`)}
>
  {#if near || pinned}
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

<script lang="ts">
  import Notice from '$lib/components/Notice.svelte';
  import { seatAt, type Game } from '$lib/rules/game';
  import { seatComputers } from '$lib/stores/computers';
  import type { Table } from '$lib/stores/table';
  import { untrack } from 'svelte';

  const { table, game }: { table: Table; game: Game } = $props();
  const computers = seatComputers(untrack(() => table));
  const people = $derived(game.seats.some(({ level, left }) => !level && !left));

  async function playOnWithout(): Promise<void> {
    for (const [seat, { level, left }] of game.seats.entries()) {
      if (level && !left) await table.send({ type: 'leave', seat });
    }
  }
</script>

{#if $computers !== null}
  <Notice>
    <p role="alert">
      The computer player could not be loaded, so <bdi>{seatAt(game, $computers).name}</bdi> cannot move.
      It can come back later, from Players in the menu, and catch up.
    </p>
    <div class="row">
      <button class="button" onclick={computers.tryAgain}>Try again</button>
      {#if people}
        <button class="button primary" onclick={playOnWithout}>Play on without it</button>
      {/if}
    </div>
  </Notice>
{/if}

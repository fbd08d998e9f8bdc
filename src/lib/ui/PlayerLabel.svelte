<script lang="ts">
  import { playerName } from '$lib/i18n/player-names';
  import { namePieces } from './name-pieces';

  /** A name in a narrow space. What it shares with the names `among` is cut before what differs. */
  const { name, among }: { name: string; among: readonly string[] } = $props();
  const pieces = $derived(namePieces(playerName(name), among.map(playerName)));
</script>

{#if pieces.length < 2}
  <bdi class="clipped">{playerName(name)}</bdi>
{:else}
  <bdi class="pieces">
    {#each pieces as piece, at (at)}<span>{piece}</span>{/each}
  </bdi>
{/if}

<style>
  /* An inline box cannot be cut short. */
  .clipped {
    display: block;
  }

  .pieces {
    display: flex;
    justify-content: center;
    max-width: 100%;
    white-space: pre;
  }

  span:nth-child(odd) {
    overflow: hidden;
  }

  /* Room for one letter and the name's only ellipsis. */
  span:first-child {
    min-width: 1.5em;
    text-overflow: ellipsis;
  }

  /* These go first. Each letter that has no room drops whole to a line that is out of sight. */
  span:nth-child(2n + 3) {
    flex-shrink: 100000;
    height: 1lh;
    text-align: start;
    white-space: break-spaces;
    line-break: anywhere;
  }

  span:nth-child(2n + 3)::before {
    display: inline-block;
    width: 0.1px;
    content: '';
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { LEVELS, type Level } from '$lib/rules/game/game';

  /** Offers a computer for the card of somebody who has left. */
  const { name, onchoose }: { name: string; onchoose: (level: Level) => void } = $props();
  const id = $props.id();
</script>

<div class="stack" role="group" aria-labelledby={id}>
  <b {id}>{t.playersDialog.standIn({ name })}</b>
  <div class="row">
    {#each LEVELS as level (level)}
      <button class="button" onclick={() => onchoose(level)}>{t.levels[level]()}</button>
    {/each}
  </div>
  <p class="note">{t.playersDialog.standInNote()}</p>
</div>

<style>
  .stack {
    gap: 6px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .row > .button {
    flex: 1 1 4rem;
    padding-inline: 6px;
  }
</style>

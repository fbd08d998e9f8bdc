<script lang="ts">
  import { t } from '$lib/i18n';
  import { migrationProgress } from '$lib/state/migration';
  import Progress from '$lib/ui/Progress.svelte';
</script>

{#if $migrationProgress !== null}
  <div class="panel">
    <Progress label={t.storageNotes.migrating()} share={$migrationProgress} />
  </div>
{/if}

<style>
  /* Over the page and not in it, so that nothing moves under a finger when it ends. */
  div {
    position: fixed;
    inset: auto 8px calc(8px + env(safe-area-inset-bottom));
    z-index: 4;
    max-width: 28rem;
    margin: auto;
    padding-block: 4px;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>

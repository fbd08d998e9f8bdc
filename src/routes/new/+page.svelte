<script lang="ts">
  import { goto } from '$app/navigation';
  import Page from '$lib/components/Page.svelte';
  import SetupForm from '$lib/components/setup/SetupForm.svelte';
  import { settings } from '$lib/stores/settings';
  import { startAtTable, type TableChoice } from '$lib/stores/starting';

  const FIRST_TABLE: TableChoice = {
    rules: 'triple',
    dice: 'app',
    players: [{ name: '', level: null }],
    hints: true,
  };

  let starting = false;

  async function start(table: TableChoice): Promise<void> {
    if (starting) return;
    starting = true;
    // Back from the game leads home, not to this form.
    await goto(`./game?id=${await startAtTable(table)}`, { replaceState: true });
  }
</script>

<Page title="New game">
  <SetupForm
    initial={$settings.lastTable ?? FIRST_TABLE}
    knownNames={$settings.knownNames}
    onstart={start}
  />
</Page>

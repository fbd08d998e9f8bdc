<script lang="ts">
  import Page from '$lib/components/Page.svelte';
  import DeleteEverything from './DeleteEverything.svelte';
  import MakeBackup from './MakeBackup.svelte';
  import Restore from './Restore.svelte';
  import SetAside from './SetAside.svelte';

  /** One long job at a time. */
  let busy = $state(false);

  async function run(job: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await job();
    } finally {
      busy = false;
    }
  }
</script>

<Page title="Backup" back="./settings">
  <MakeBackup {busy} {run} />
  <Restore {busy} {run} />
  <SetAside />
  <DeleteEverything {busy} {run} />
</Page>

<script lang="ts">
  import { t } from '$lib/i18n';
  import Marked from '$lib/ui/Marked.svelte';
  import { paceWords, type Pace } from './pace-words';

  const { pace }: { pace: Pace } = $props();
</script>

{t.pace.best({ total: pace.best })}
{#if pace.rounds > 0}<br /><Marked text={paceWords(pace)} />{/if}

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import { quarantineSentence } from '$lib/i18n/damage-words';
  import { quarantinedRecords } from '$lib/state/quarantine';
  import { exportQuarantine } from '$lib/state/backup';

  const LISTED = 5;

  const records = $derived($quarantinedRecords ?? []);
</script>

{#if records.length > 0}
  <section class="panel stack">
    <h2>{t.backup.quarantine.title()}</h2>
    <p>{t.backup.quarantine.about({ count: records.length })}</p>
    <ul class="note">
      {#each records.slice(0, LISTED) as { at, reason }, index (index)}
        {const sentence = $derived(quarantineSentence(reason))}
        <li>
          {at ? t.backup.quarantine.dated({ date: formatDate(at), reason: sentence }) : sentence}
        </li>
      {/each}
      {#if records.length > LISTED}<li>
          {t.backup.quarantine.more({ count: records.length - LISTED })}
        </li>{/if}
    </ul>
    <button class="button" onclick={() => exportQuarantine(records)}>
      {t.backup.quarantine.export()}
    </button>
  </section>
{/if}

<style>
  ul {
    padding-inline-start: 1.25rem;
  }
</style>

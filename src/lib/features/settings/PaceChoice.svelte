<script lang="ts">
  import { t } from '$lib/i18n';
  import { changeSettings, settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';

  const PACES = ['slow', 'normal', 'fast', 'skip'] as const;
</script>

<Choice
  legend={t.settings.pace()}
  options={PACES.map((value) => ({ value, label: t.settings.paces[value]() }))}
  chosen={$settings.pace}
  onchange={(pace) => changeSettings({ pace })}
/>

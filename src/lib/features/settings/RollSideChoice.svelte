<script lang="ts">
  import { t } from '$lib/i18n';
  import { isRightToLeft } from '$lib/i18n/direction';
  import { changeSettings, settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';

  const sides = $derived(
    isRightToLeft() ? (['right', 'left'] as const) : (['left', 'right'] as const),
  );
</script>

<Choice
  legend={t.settings.rollSide()}
  options={sides.map((value) => ({ value, label: t.settings.sides[value]() }))}
  chosen={$settings.rollSide ?? sides[0]}
  onchange={(rollSide) => changeSettings({ rollSide })}
/>

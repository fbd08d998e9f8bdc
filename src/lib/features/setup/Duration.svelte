<script lang="ts">
  import { t } from '$lib/i18n';
  import { settings } from '$lib/state/settings';
  import { minutesFor } from './duration';
  import type { SetupChoice } from './starting';

  const { setup }: { setup: SetupChoice } = $props();

  const text = $derived.by(() => {
    const all = minutesFor(setup, $settings.pace);
    const [hours, minutes] = [Math.floor(all / 60), all % 60];
    if (hours === 0) return t.setup.minutes({ minutes });
    return minutes ? t.setup.hoursAndMinutes({ hours, minutes }) : t.setup.hours({ hours });
  });
</script>

<p class="note">{text}</p>

<style>
  p {
    text-align: center;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatFacts } from '$lib/i18n/formats';
  import { settings } from '$lib/state/settings';
  import { minutesFor } from './duration';
  import type { SetupChoice } from './starting';

  /** The line over Start. Last time's rules and head starts may be scrolled out of sight. */
  const { setup }: { setup: SetupChoice } = $props();

  const unusual = $derived(
    formatFacts([
      setup.house && t.houseRules.title(),
      setup.players.some(({ headStart }) => headStart) && t.card.headStart(),
    ]),
  );
  const duration = $derived.by(() => {
    const all = minutesFor(setup, $settings.pace);
    const [hours, minutes] = [Math.floor(all / 60), all % 60];
    if (hours === 0) return t.setup.minutes({ minutes });
    return minutes ? t.setup.hoursAndMinutes({ hours, minutes }) : t.setup.hours({ hours });
  });
</script>

<p class="note">
  {#if unusual}<b>{unusual}</b> ·{/if}
  {duration}
</p>

<style>
  p {
    text-align: center;
  }

  b {
    color: var(--accent);
  }
</style>

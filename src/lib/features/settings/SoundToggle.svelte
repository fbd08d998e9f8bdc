<script lang="ts">
  import { t } from '$lib/i18n';
  import { playSound } from '$lib/platform/sound';
  import { changeSettings, settings } from '$lib/state/settings';
  import Toggle from '$lib/ui/Toggle.svelte';

  function switchSound(sound: boolean): void {
    if (sound) playSound('score');
    void changeSettings({ sound });
  }
</script>

<Toggle label={t.settings.sound()} checked={$settings.sound} onchange={switchSound} />

<script lang="ts">
  import { address, gameOrHome } from '$lib/features/addresses';
  import ShareThrice from '$lib/features/sharing/ShareThrice.svelte';
  import { t } from '$lib/i18n';
  import { page } from '$app/state';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import StorageStatus from '$lib/features/backup/StorageStatus.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { hasKeyboard } from '$lib/platform/keyboard';
  import { isPersistent } from '$lib/platform/persistence';
  import { canVibrate } from '$lib/platform/vibration';
  import { changeSettings, settings } from '$lib/state/settings';
  import LanguageChoice from './LanguageChoice.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import RollSideChoice from './RollSideChoice.svelte';
  import SoundToggle from './SoundToggle.svelte';

  const game = page.url.searchParams.get('game');

  let persistent: boolean | null | undefined = $state();
  void isPersistent().then((answer) => (persistent = answer));

  const THEMES = ['system', 'light', 'dark'] as const;
</script>

<Page title={t.settings.title()} back={gameOrHome(game)}>
  <section class="stack">
    <LanguageChoice />
    <Choice
      legend={t.settings.look()}
      options={THEMES.map((value) => ({ value, label: t.settings.themes[value]() }))}
      chosen={$settings.theme}
      onchange={(theme) => changeSettings({ theme })}
    />
  </section>

  <section class="stack">
    <h2>{t.settings.feel()}</h2>
    <Toggle
      label={t.settings.animation()}
      checked={$settings.animation}
      onchange={(animation) => changeSettings({ animation })}
    />
    <Toggle
      label={t.settings.sortDice()}
      note={t.settings.sortDiceNote()}
      checked={$settings.sortDice}
      onchange={(sortDice) => changeSettings({ sortDice })}
    />
    <Toggle
      label={t.settings.celebration()}
      note={t.settings.celebrationNote()}
      checked={$settings.celebration}
      onchange={(celebration) => changeSettings({ celebration })}
    />
    <SoundToggle />
    {#if canVibrate()}
      <Toggle
        label={t.settings.vibration()}
        checked={$settings.vibration}
        onchange={(vibration) => changeSettings({ vibration })}
      />
    {/if}
    <RollSideChoice />
  </section>

  <section class="stack">
    <PaceChoice />
    <Toggle
      label={t.settings.coach()}
      note={t.settings.coachNote()}
      checked={$settings.coach}
      onchange={(coach) => changeSettings({ coach })}
    />
    {#if $hasKeyboard}
      <Toggle
        label={t.settings.shortcuts()}
        note={t.settings.shortcutsNote()}
        checked={$settings.shortcuts}
        onchange={(shortcuts) => changeSettings({ shortcuts })}
      />{/if}
  </section>

  <section class="stack">
    <h2>{t.settings.yourGames()}</h2>
    <StorageStatus {persistent} lastBackupAt={$settings.lastBackupAt} />
    <a class="button" href={address.backup()}>{t.settings.backup()}</a>
  </section>

  <ShareThrice />
</Page>

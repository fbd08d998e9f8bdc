<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { replaceScreen } from '$lib/platform/history';
  import { DEFAULT_RULES } from '$lib/rules/rulesets';
  import Page from '$lib/ui/Page.svelte';
  import SetupForm from './SetupForm.svelte';
  import { settings } from '$lib/state/settings';
  import {
    rememberHouseRules,
    startNewGame,
    type HouseRulesByGame,
    type SetupChoice,
  } from './starting';

  const FIRST_SETUP: SetupChoice = {
    rules: DEFAULT_RULES,
    dice: 'app',
    players: [{ name: '', level: null }],
    hints: true,
  };

  let starting = false;

  async function start(setup: SetupChoice, houseRules: HouseRulesByGame): Promise<void> {
    if (starting) return;
    starting = true;
    await rememberHouseRules(houseRules);
    // Back from the game leads home, not to this form.
    await replaceScreen(address.game(await startNewGame(setup)));
  }
</script>

<Page title={t.common.newGame()} back={address.home()}>
  <SetupForm
    initial={$settings.lastTable ?? FIRST_SETUP}
    knownNames={$settings.knownNames}
    knownHouseRules={$settings.houseRules}
    onstart={start}
  />
</Page>

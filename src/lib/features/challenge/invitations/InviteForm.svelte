<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { gameAndVariantOf, GAMES, VARIANTS, variantsOf } from '$lib/features/setup/games';
  import VariantChoice from '$lib/features/setup/VariantChoice.svelte';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { DEFAULT_RULES } from '$lib/rules/rulesets';
  import { settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';
  import Folded from '$lib/ui/Folded.svelte';
  import { linkWith } from '../exchange/links';
  import { lookUpCards } from '../standings/known-cards';
  import { codeOf } from '../link/link';
  import { invite } from './invite';
  import NameForm from './NameForm.svelte';

  const usual = $settings.lastTable?.rules ?? DEFAULT_RULES;
  let rules = $state(usual);

  async function onname(name: string): Promise<void> {
    const dice = await invite(rules, name);
    await goto(address.challenge(codeOf(linkWith(await lookUpCards(dice)))));
  }
</script>

<NameForm required {onname}>
  <!-- Without the setup's notes, so that a guest sees the way to join below it. -->
  <Choice
    legend={t.ui.game()}
    bare
    options={GAMES.map((value) => ({ value, label: rulesetName(VARIANTS[value].plain) }))}
    chosen={gameAndVariantOf(rules).game}
    onchange={(game) => (rules = VARIANTS[game].plain)}
  />
  {#if variantsOf(gameAndVariantOf(rules).game).length > 1}
    <Folded title={t.setup.more()} open={gameAndVariantOf(usual).variant !== 'plain'}>
      <VariantChoice {rules} onchange={(chosen) => (rules = chosen)} />
    </Folded>
  {/if}
  <button class="button primary">{t.challenge.invite.invite()}</button>
</NameForm>

<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { gameAndVariantOf, GAMES, VARIANTS, variantsOf } from '$lib/features/setup/games';
  import VariantChoice from '$lib/features/setup/VariantChoice.svelte';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { randomSeed } from '$lib/platform/random';
  import { DEFAULT_RULES } from '$lib/rules/rulesets';
  import { keepChallenge } from '$lib/state/challenges';
  import { settings } from '$lib/state/settings';
  import Choice from '$lib/ui/Choice.svelte';
  import Folded from '$lib/ui/Folded.svelte';
  import { acceptChallenge } from '../attempts/attempts';
  import { linkWith } from '../exchange/links';
  import { lookUpCards } from '../standings/known-cards';
  import { codeOf } from '../link/link';
  import NameForm from './NameForm.svelte';

  const usual = $settings.lastTable?.rules ?? DEFAULT_RULES;
  let rules = $state(usual);

  async function invite(name: string): Promise<void> {
    const dice = { rules, seed: randomSeed() };
    await acceptChallenge(dice, name);
    await keepChallenge(dice);
    await goto(address.challenge(codeOf(linkWith(await lookUpCards(dice)))));
  }
</script>

<NameForm onname={invite}>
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

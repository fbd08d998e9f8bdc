<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { gameOf, GAMES, rulesetOf } from '$lib/features/setup/games';
  import JokersToggle from '$lib/features/setup/JokersToggle.svelte';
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
  const game = $derived(gameOf(rules));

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
    options={GAMES.map((value) => ({ value, label: rulesetName(value) }))}
    chosen={game}
    onchange={(chosen) => (rules = chosen)}
  />
  {#if rulesetOf(game, true) !== game}
    <Folded title={t.setup.more()} open={usual !== gameOf(usual)}>
      <JokersToggle {rules} onchange={(jokers) => (rules = rulesetOf(game, jokers))} />
    </Folded>
  {/if}
  <button class="button primary">{t.challenge.invite.invite()}</button>
</NameForm>

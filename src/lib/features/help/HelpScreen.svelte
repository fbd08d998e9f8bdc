<script lang="ts">
  import { page } from '$app/state';
  import { gameOrHome } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { hasKeyboard } from '$lib/platform/keyboard';
  import { rulesFor } from '$lib/rules/house';
  import { DEFAULT_RULES, isRulesetId, RULESETS, type Rules } from '$lib/rules/rulesets';
  import { settings } from '$lib/state/settings';
  import Page from '$lib/ui/Page.svelte';
  import RulesetChoice from '$lib/ui/RulesetChoice.svelte';
  import RulesOf from './RulesOf.svelte';
  import TurnPicture from './TurnPicture.svelte';

  /** The rules of the game that the help was opened from. */
  const { inForce }: { inForce: Rules | undefined } = $props();

  const game = page.url.searchParams.get('game');
  const asked = page.url.searchParams.get('rules');
  const last = $settings.lastTable ?? { rules: DEFAULT_RULES };
  const first = $derived(inForce ?? (isRulesetId(asked) ? RULESETS[asked] : rulesFor(last)));
  let rules = $derived(first);

  const shortcuts = $derived([
    ['R', t.help.shortcuts.roll()],
    [t.help.keys.range({ first: 1, last: 5 }), t.help.shortcuts.hold()],
    [
      t.help.keys.withShift({ keys: t.help.keys.range({ first: 1, last: 5 }) }),
      t.help.shortcuts.holdAlike(),
    ],
    [t.help.keys.withShift({ keys: t.help.keys.arrows() }), t.help.shortcuts.holdAlong()],
    [t.help.keys.range({ first: 1, last: 6 }), t.help.shortcuts.enterDie()],
    [t.help.keys.arrows(), t.help.shortcuts.move()],
    [t.help.keys.enter(), t.help.shortcuts.pick()],
    ['S', t.help.shortcuts.score()],
    ['B', t.help.shortcuts.best()],
    ['H', t.help.shortcuts.hint()],
    ['U', t.help.shortcuts.undo()],
    ['T', t.help.shortcuts.totals()],
    ['M', t.help.shortcuts.menu()],
  ]);
</script>

<Page title={t.help.title()} back={gameOrHome(game)}>
  <section class="stack">
    <h2>{t.help.turn.title()}</h2>
    <!-- An order could close the box that the picture fills. -->
    <TurnPicture rules={RULESETS[rules.id]} />
    <p>{t.lessons.stroke()}<br />{t.lessons.longPress()}</p>
    <p>{t.help.turn.more()}</p>
  </section>

  <section class="stack">
    <h2>{t.help.rulesOf({ rules: rulesetName(rules.id) })}</h2>
    <RulesetChoice
      chosen={rules.id}
      onchange={(id) => (rules = id === first.id ? first : RULESETS[id])}
    />
    <RulesOf {rules} />
  </section>

  <section class="stack">
    <h2>{t.help.realDice.title()}</h2>
    <p>{t.help.realDice.text()}</p>
  </section>

  <section class="stack">
    <h2>{t.housePoints.title()}</h2>
    <p>{t.help.housePoints.text()}</p>
  </section>

  <section class="stack">
    <h2>{t.help.advice.title()}</h2>
    <p>{t.help.advice.text()}</p>
  </section>

  {#if $hasKeyboard}
    <section class="stack">
      <h2>{t.help.shortcuts.title()}</h2>
      <table class="panel">
        <tbody>
          {#each shortcuts as [key, effect] (key)}
            <tr><th scope="row">{key}</th><td>{effect}</td></tr>
          {/each}
        </tbody>
      </table>
    </section>{/if}

  <p class="note">{t.help.smallPrint()}</p>
</Page>

<style>
  table {
    overflow-wrap: anywhere;
  }

  th {
    width: 30%;
    text-align: start;
    vertical-align: top;
  }
</style>

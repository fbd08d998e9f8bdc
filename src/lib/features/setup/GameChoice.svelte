<script lang="ts">
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { fullRounds, RULESETS } from '$lib/rules/rulesets';
  import Choice from '$lib/ui/Choice.svelte';
  import { GAMES, type GameId } from './games';

  const { game, onchange }: { game: GameId; onchange: (game: GameId) => void } = $props();

  const options = $derived(
    GAMES.map((value) => ({
      value,
      label: rulesetName(value),
      note: t.setup.games[value]({ rounds: fullRounds(RULESETS[value]) }),
    })),
  );
</script>

<div><Choice legend={t.ui.game()} {options} chosen={game} {onchange} /></div>

<style>
  /* Two by two, and never three and one. */
  div :global(label.noted) {
    flex-basis: 40%;
  }
</style>

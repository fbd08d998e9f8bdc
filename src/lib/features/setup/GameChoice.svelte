<script lang="ts">
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import { fullRounds, RULESETS } from '$lib/rules/rulesets';
  import Choice from '$lib/ui/Choice.svelte';
  import { GAMES, VARIANTS, type GameId } from './games';

  const { game, onchange }: { game: GameId; onchange: (game: GameId) => void } = $props();

  function option(value: GameId): { value: GameId; label: string; note: string } {
    const { plain } = VARIANTS[value];
    const note = t.setup.games[value]({ rounds: fullRounds(RULESETS[plain]) });
    return { value, label: rulesetName(plain), note };
  }
</script>

<Choice legend={t.ui.game()} options={GAMES.map(option)} chosen={game} {onchange} />

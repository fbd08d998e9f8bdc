<script lang="ts">
  import { replaceScreen } from '$lib/platform/history';
  import { t } from '$lib/i18n';
  import { formatList } from '$lib/i18n/formats';
  import { isolatedName } from '$lib/i18n/player-names';
  import { notDeletedSentence } from '$lib/i18n/storage-words';
  import { currentRound, isOver } from '$lib/rules/game/game';
  import { deleteGame } from '$lib/state/deleting';
  import Confirm from '$lib/ui/Confirm.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { wayBack } from '../game-over/way-back';

  const { view }: { view: GameView } = $props();

  const game = $derived(view.game);
  const names = $derived(game.seats.map(({ name }) => isolatedName(name)));

  async function remove(): Promise<void> {
    view.close();
    const failure = await deleteGame(view.id);
    if (failure) view.notify(notDeletedSentence(failure));
    else await replaceScreen(wayBack().href);
  }
</script>

<Confirm
  title={t.menu.delete.title()}
  action={t.common.delete()}
  danger
  onconfirm={remove}
  onclose={view.close}
>
  <p>
    {isOver(game) ? t.menu.delete.over() : t.menu.delete.inRound({ round: currentRound(game) })}
    {t.menu.delete.forGood({ names: formatList(names, 'commas') })}
  </p>
</Confirm>

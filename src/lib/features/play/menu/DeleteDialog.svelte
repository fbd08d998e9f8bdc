<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList } from '$lib/i18n/formats';
  import { isolatedName } from '$lib/i18n/player-names';
  import { notDeletedSentence } from '$lib/i18n/storage-words';
  import { replaceScreen } from '$lib/platform/history';
  import { currentRound, isOver } from '$lib/rules/game/game';
  import { deleteGame } from '$lib/state/deleting';
  import Confirm from '$lib/ui/Confirm.svelte';
  import type { Controller } from '../controller';
  import { wayBack } from '../game-over/way-back';
  import type { OpenGame } from '../view';

  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const game = $derived(session.game);
  const names = $derived(game.seats.map(({ name }) => isolatedName(name)));

  async function remove(): Promise<void> {
    controller.closeDialog();
    const failure = await deleteGame(session.id);
    if (failure) controller.notify(notDeletedSentence(failure));
    else await replaceScreen(wayBack().href);
  }
</script>

<Confirm
  title={t.menu.delete.title()}
  action={t.common.delete()}
  danger
  onconfirm={remove}
  onclose={controller.closeDialog}
>
  <p>
    {isOver(game) ? t.menu.delete.over() : t.menu.delete.inRound({ round: currentRound(game) })}
    {t.menu.delete.forGood({ names: formatList(names, 'commas') })}
  </p>
</Confirm>

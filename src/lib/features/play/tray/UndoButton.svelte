<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Game } from '$lib/rules/game/game';
  import { UNDO } from '$lib/ui/icons';
  import { undoLabel } from '../speech/sentences';
  import TrayButton from './TrayButton.svelte';

  interface Props {
    game: Game;
    hidden?: boolean;
    onundo: () => void;
  }

  const { game, hidden, onundo }: Props = $props();
</script>

<TrayButton
  text={t.tray.undo()}
  icon={UNDO}
  label={undoLabel(game)}
  shortcut="U"
  disabled={!game.undo}
  {hidden}
  onclick={onundo}
/>

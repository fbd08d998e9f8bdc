<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Game } from '$lib/rules/game/game';
  import { UNDO } from '$lib/ui/icons';
  import { undoLabel } from '../speech';
  import TrayButton from './TrayButton.svelte';

  const { game, onundo }: { game: Game; onundo: () => void } = $props();
</script>

<TrayButton
  text={t.tray.undo()}
  icon={UNDO}
  label={undoLabel(game)}
  shortcut="U"
  disabled={!game.undo}
  onclick={onundo}
/>

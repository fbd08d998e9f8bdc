<script lang="ts">
  import { CLOSE, HINT } from '$lib/components/icons';
  import DicePad from '$lib/components/scorepad/DicePad.svelte';
  import ScoreButton from '$lib/components/tray/ScoreButton.svelte';
  import TrayButton from '$lib/components/tray/TrayButton.svelte';
  import UndoButton from '$lib/components/tray/UndoButton.svelte';
  import { DICE_COUNT, placesOf } from '$lib/rules/dice';
  import { seatAt } from '$lib/rules/game';
  import type { Offer } from '$lib/rules/offers';
  import { clearDice, enterDie, removeDie, undoMove } from '$lib/stores/scorepad';
  import { undoWords } from '$lib/stores/speech';
  import type { OpenGame, Table } from '$lib/stores/table';

  interface Props {
    table: Table;
    session: OpenGame;
    picked: Offer | undefined;
    onscore: (offer: Offer) => void;
  }

  const { table, session, picked, onscore }: Props = $props();

  const game = $derived(session.game);
  const entered = $derived(session.tray.entered);
  const { viewed, advised, hinting } = $derived($table);
  const card = $derived(seatAt(game, viewed).card);
  const complete = $derived(entered.length === DICE_COUNT && card.includes(null));
</script>

<DicePad
  {entered}
  advised={advised && 'keep' in advised ? placesOf(entered, advised.keep) : 0}
  onenter={(face, place) => enterDie(table, face, place)}
  onremove={(place) => removeDie(table, place)}
/>
<div>
  <UndoButton what={undoWords(game)} onundo={() => undoMove(table)} />
  {#if game.setup.hints}
    <TrayButton
      text="Hint"
      icon={HINT}
      shortcut="H"
      disabled={!complete}
      onclick={() => table.show({ hinting: !hinting })}
    />
  {/if}
  <TrayButton
    text="Clear"
    label="Clear the dice"
    icon={CLOSE}
    disabled={entered.length === 0}
    onclick={() => clearDice(table)}
  />
  <ScoreButton {card} {picked} offered={card.includes(null)} {onscore} />
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  div > :global(*) {
    flex: 0 0 calc((100% - 20px) / 6);
  }

  div > :global(:last-child) {
    flex: 1;
  }
</style>

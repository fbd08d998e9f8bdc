<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { sendWords } from '../standings/headline';
  import type { KnownCards } from '../standings/known-cards';
  import { awaitedIn, finishedOwnIn } from '../standings/standings';
  import { startRematch } from './rematch';

  interface Props {
    known: KnownCards;
    onsend: () => void;
    /** Goes to the rematch's address. */
    go: (address: string) => Promise<void>;
  }

  /** Sending leads until the card has gone and no other is awaited. Then the rematch does. */
  const { known, onsend, go }: Props = $props();
  const { standings } = $derived(known);
  const settled = $derived(
    !finishedOwnIn(standings) ||
      (known.sent === 'card' && standings.length > 1 && awaitedIn(standings).length === 0),
  );

  let starting = false;

  async function rematch(): Promise<void> {
    if (starting) return;
    starting = true;
    const name = standings.find(({ own }) => own)?.card.name;
    const id = await startRematch(known, name).finally(() => (starting = false));
    await go(address.game(id));
  }
</script>

<div class="row">
  <button class={['button', { primary: !settled }]} onclick={onsend}>{sendWords(standings)}</button>
  <button class={['button', { primary: settled }]} onclick={rematch}>{t.gameOver.rematch()}</button>
</div>

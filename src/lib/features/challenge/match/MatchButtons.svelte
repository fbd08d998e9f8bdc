<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { sendWords } from '../standings/headline';
  import type { KnownCards } from '../standings/known-cards';
  import { nextStep } from './next-step';
  import { startRematch } from './rematch';

  interface Props {
    known: KnownCards;
    onsend: () => void;
    /** Goes to the rematch's address. */
    go: (address: string) => Promise<void>;
  }

  const { known, onsend, go }: Props = $props();
  const { standings } = $derived(known);
  const step = $derived(nextStep(known));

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
  <button class={['button', { primary: step === 'send' }]} onclick={onsend}>
    {sendWords(standings)}
  </button>
  <button class={['button', { primary: step === 'rematch' }]} onclick={rematch}>
    {t.gameOver.rematch()}
  </button>
</div>

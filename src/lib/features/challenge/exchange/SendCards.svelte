<script lang="ts">
  import { t } from '$lib/i18n';
  import { keepChallenge } from '$lib/state/challenges';
  import { dayOfSeed } from '../daily/daily-seed';
  import { dayResults } from '../daily/day-results';
  import { chatLines } from '../daily/day-words';
  import NameForm from '../invitations/NameForm.svelte';
  import type { KnownCards } from '../standings/known-cards';
  import { finishedOwnIn } from '../standings/standings';
  import { linkWith } from './links';
  import { nameCards } from './name-cards';
  import { parcelWords } from './parcel-words';
  import ShareLink from './ShareLink.svelte';

  /** The code and the link of some cards. A player who has typed no name is asked for one first. */
  const { known }: { known: KnownCards } = $props();

  const asking = $derived(known.unnamed.length > 0);
  const { about, message } = $derived(parcelWords(known));
  const day = $derived(dayOfSeed(known.seed));
  const lines = $derived(
    day && $dayResults && !known.asked?.practice ? chatLines($dayResults, day) : '',
  );

  // A code is scanned with no sign of it here, so a card that has been shown counts as sent.
  $effect(() => {
    const own = finishedOwnIn(known.standings)?.card;
    const sent = own && known.cards.includes(own) ? 'card' : 'dice';
    if (!asking && known.sent !== 'card' && known.sent !== sent)
      void keepChallenge(known, { sent });
  });
</script>

{#if asking}
  <NameForm required onname={(name) => nameCards(known.unnamed, name)}>
    <p class="note">{t.challenge.send.askName()}</p>
    <button class="button primary">{t.challenge.send.next()}</button>
  </NameForm>
{:else}
  <ShareLink link={linkWith(known)} message={lines || message} note={about} />
{/if}

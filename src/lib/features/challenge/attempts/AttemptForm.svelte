<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import type { SameDice } from '$lib/rules/challenge/replay';
  import { acceptChallenge } from './attempts';
  import NameForm from '../invitations/NameForm.svelte';
  import type { Attempts } from '$lib/state/attempts';
  import { readFailure } from '$lib/state/live-reading';

  /** Where this device stands with some dice, and the way to play them. */
  const { dice, attempts }: { dice: SameDice; attempts: Attempts } = $props();
  const { played, counted, unfinished } = $derived(attempts);

  const play = async (name: string): Promise<void> =>
    goto(address.game(await acceptChallenge(dice, name)));
</script>

{#if unfinished?.rolled}
  <div class="stack">
    <p>
      {unfinished.challenge?.practice
        ? t.challenge.attempt.practiceUnderWay()
        : t.challenge.attempt.underWay()}
    </p>
    <button class="button primary" onclick={() => goto(address.game(unfinished.id))}>
      {t.challenge.attempt.continue({ round: unfinished.round, rounds: unfinished.lastRound })}
    </button>
  </div>
{:else}
  <NameForm onname={play}>
    <button class={['button', { primary: !played }]}>
      {played ? t.challenge.attempt.practise() : t.challenge.attempt.play()}
    </button>
    <p class="note">
      {#if !played && $readFailure}
        {t.challenge.attempt.unknown()}
      {:else if !played}
        {t.challenge.attempt.first()}
      {:else if counted}
        {t.challenge.attempt.playedBefore()}
      {:else}
        {t.challenge.attempt.begunBefore()}
      {/if}
    </p>
  </NameForm>
{/if}

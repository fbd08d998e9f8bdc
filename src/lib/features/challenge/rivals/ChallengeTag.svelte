<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Challenge } from '$lib/rules/game/game';
  import type { Rivals } from './rivals';

  /** Says, all through a challenge, what is being played for. It gives way to a row of tabs. */
  const { challenge, rivals }: { challenge: Challenge; rivals: Rivals } = $props();
  const { date, practice } = $derived(challenge);
  const { seats, toBeat } = $derived(rivals);
</script>

{#if seats.length < 2}
  <p>
    <b class="clipped">
      {practice ? t.challenge.practice() : date ? t.challenge.daily.title() : t.challenge.tag()}
    </b>
    {#if toBeat}<span class="clipped">{t.challenge.toBeat(toBeat)}</span>{/if}
  </p>
{:else if practice}
  <p class="short"><b>{t.challenge.practice()}</b></p>
{/if}

<style>
  p {
    display: grid;
    flex: 1;
    padding-inline-start: var(--gap);
    font-size: min(0.8125rem, 16px);
  }

  .short {
    flex: none;
  }
</style>

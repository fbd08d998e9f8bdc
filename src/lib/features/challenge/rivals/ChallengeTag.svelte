<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Challenge } from '$lib/rules/game/game';
  import { friendList } from '../match/match-words';
  import type { Rivals } from './rivals';

  interface Props {
    challenge: Challenge;
    rivals: Rivals;
    /** How many stand beside it, with the player's own. */
    tabs: number;
  }

  /** Says, all through a challenge, what is being played for. It gives way to a row of tabs. */
  const { challenge, rivals, tabs }: Props = $props();
  const { date, practice } = $derived(challenge);
  const { friends, toBeat } = $derived(rivals);
  const title = $derived.by(() => {
    if (practice) return t.challenge.practice();
    if (date) return t.challenge.daily.title();
    return friends[0]
      ? t.challenge.match.against({ names: friendList(friends) })
      : t.challenge.tag();
  });
</script>

{#if tabs <= 2}
  <p>
    <b class="clipped">
      {title}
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

<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import type { MarkedText } from '$lib/i18n/marks';
  import { formatDate } from '$lib/i18n/formats';
  import { rulesetName } from '$lib/i18n/game-words';
  import { isInstalled, isIos } from '$lib/platform/install';
  import Marked from '$lib/ui/Marked.svelte';
  import { keepChallenge } from '$lib/state/challenges';
  import { following } from '$lib/state/live-reading';
  import { attemptsFor } from '../attempts/attempts';
  import Banner from '../Banner.svelte';
  import { dayDate } from '../daily/calendar';
  import ChallengeBody from '../ChallengeBody.svelte';
  import { dayOfSeed } from '../daily/daily-seed';
  import { linkWith } from '../exchange/links';
  import ShareLink from '../exchange/ShareLink.svelte';
  import { friendList } from '../match/match-words';
  import { lookUpMatch } from '../match/matches';
  import MatchScore from '../match/MatchScore.svelte';
  import { knownCards } from '../standings/known-cards';
  import type { Link } from '../link/link';
  import { headlineOf } from '../standings/headline';
  import { counts, type CardStanding } from '../standings/standings';

  /** The challenge that a link names, with all that is known of it here. */
  const { link }: { link: Link } = $props();

  const known = $derived(knownCards(link));
  const attempts = $derived(attemptsFor(link));
  const match = $derived(following(() => lookUpMatch(link)));
  const day = $derived(dayOfSeed(link.seed));

  /** The heading until there is a result. */
  function invitation(standings: readonly CardStanding[]): MarkedText {
    const [friend, another] = standings.filter(({ own }) => !own);
    if (!friend || another) return t.challenge.outcome.title();
    if (counts(friend) && !friend.card.early) return t.challenge.rivalScored(friend.card);
    return standings.length > 1
      ? t.challenge.match.against({ names: friendList([friend.card]) })
      : t.challenge.invite.from(friend.card);
  }

  const focus = (heading: HTMLElement): void => heading.focus({ preventScroll: true });
</script>

{#if $known && $attempts}
  {const { unfinished, played } = $derived($attempts)}
  {#if unfinished && !played && !day && $known.standings.every(({ own }) => own)}
    <div class="stack invitation">
      <ShareLink
        link={linkWith($known)}
        message={t.challenge.send.inviteMessage()}
        note={t.challenge.invite.showThem({ rules: rulesetName(link.rules) })}
        onsent={() => keepChallenge(link, { sent: 'dice' })}
      />
      <button class="button primary" onclick={() => goto(address.game(unfinished.id))}>
        {t.challenge.attempt.play()}
      </button>
    </div>
  {:else}
    <Banner>
      <h2 tabindex="-1" {@attach focus}>
        <Marked text={headlineOf($known.standings) ?? invitation($known.standings)} />
      </h2>
      <p>
        {day
          ? t.challenge.dailyDice({ date: formatDate(dayDate(day), 'long') })
          : t.challenge.sameDice({ rules: rulesetName(link.rules) })}
      </p>
      <MatchScore match={$match ?? undefined} />
    </Banner>
    {#if link.part}<p class="panel">{t.challenge.onePart(link.part)}</p>{/if}
    {#if isIos() && !isInstalled()}<p class="note">{t.challenge.iosNote()}</p>{/if}
    <ChallengeBody known={$known} attempts={$attempts} />
  {/if}
{/if}

<style>
  .invitation {
    gap: 8px;
  }

  /* The code is as wide as the screen, and would push it out of sight on a short one. */
  .primary {
    position: sticky;
    inset-block-end: calc(4px + env(safe-area-inset-bottom));
    box-shadow:
      inset 0 -3px var(--gold-edge),
      0 8px 0 4px var(--paper);
  }
</style>

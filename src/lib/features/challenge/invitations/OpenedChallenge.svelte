<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/formats';
  import { rulesetName } from '$lib/i18n/game-words';
  import { isInstalled, isIos } from '$lib/platform/install';
  import Marked from '$lib/ui/Marked.svelte';
  import { attemptsFor } from '../attempts/attempts';
  import Banner from '../Banner.svelte';
  import { dayDate } from '../daily/calendar';
  import ChallengeBody from '../ChallengeBody.svelte';
  import { dayOfSeed } from '../daily/daily-seed';
  import { linkWith } from '../exchange/links';
  import ShareLink from '../exchange/ShareLink.svelte';
  import { knownCards } from '../standings/known-cards';
  import type { Link } from '../link/link';
  import { winnerWords } from '../standings/winner-words';
  import { counts, winnersIn, type CardStanding } from '../standings/standings';

  /** The challenge that a link names, with all that is known of it here. */
  const { link }: { link: Link } = $props();

  const known = $derived(knownCards(link));
  const attempts = $derived(attemptsFor(link));
  const day = $derived(dayOfSeed(link.seed));

  function headline(standings: readonly CardStanding[]): string {
    const [first] = standings;
    const winners = winnersIn(standings);
    if (winners.length > 0) return winnerWords(winners);
    if (!first || first.own || standings.length > 1) return t.challenge.outcome.title();
    return counts(first) && !first.card.early
      ? t.challenge.rivalScored(first.card)
      : t.challenge.invite.from(first.card);
  }

  const focus = (heading: HTMLElement): void => heading.focus({ preventScroll: true });
</script>

{#if $known && $attempts}
  {const { unfinished, played } = $derived($attempts)}
  {#if unfinished && !played && !day && $known.standings.every(({ own }) => own)}
    <div class="stack">
      <p>{t.challenge.invite.showThem({ rules: rulesetName(link.rules) })}</p>
      <ShareLink link={linkWith($known)} message={t.challenge.send.inviteMessage()} />
      <button class="button primary" onclick={() => goto(address.game(unfinished.id))}>
        {t.challenge.attempt.play()}
      </button>
    </div>
  {:else}
    <Banner>
      <h2 tabindex="-1" {@attach focus}><Marked text={headline($known.standings)} /></h2>
      <p>
        {day
          ? t.challenge.dailyDice({ date: formatDate(dayDate(day), 'long') })
          : t.challenge.sameDice({ rules: rulesetName(link.rules) })}
      </p>
    </Banner>
    {#if link.part}<p class="panel">{t.challenge.onePart(link.part)}</p>{/if}
    {#if isIos() && !isInstalled()}<p class="note">{t.challenge.iosNote()}</p>{/if}
    <ChallengeBody known={$known} attempts={$attempts} />
  {/if}
{/if}

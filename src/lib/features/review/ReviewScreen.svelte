<script lang="ts">
  import { gameOrHome } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { joinSentences } from '$lib/i18n/formats';
  import { strategyFailureSentence } from '$lib/i18n/advice-words';
  import { unopenedSentence } from '$lib/i18n/storage-words';
  import { page } from '$app/state';
  import { seatHues } from '$lib/ui/colours';
  import Page from '$lib/ui/Page.svelte';
  import ChancesChart from './ChancesChart.svelte';
  import { openReview } from './review';
  import Review from './Review.svelte';

  const id = $derived(page.url.searchParams.get('id') ?? '');
  const review = $derived(openReview(id));
</script>

<Page title={t.review.title()} back={gameOrHome(id)}>
  {#if $review.status === 'ready'}
    <div style={seatHues($review.game.seats)}>
      <Review game={$review.game} seats={$review.seats} forecast={$review.forecast} />
    </div>
  {:else if $review.status === 'chancesOnly'}
    <div style={seatHues($review.game.seats)}>
      <ChancesChart game={$review.game} forecast={$review.forecast} />
    </div>
    <p class="note">{t.review.realDice()}</p>
  {:else if $review.status === 'loading'}
    <p role="status">{t.review.loading()}</p>
  {:else}
    <p class="panel" role="alert">
      {#if $review.status === 'failed'}
        {strategyFailureSentence($review.failure)}
      {:else if $review.status === 'absent'}
        {joinSentences(t.review.cannotOpen(), unopenedSentence($review.absence))}
      {:else if $review.status === 'unreachable'}
        {unopenedSentence($review.status)}
      {:else}
        {t.review[$review.status]()}
      {/if}
    </p>
    {#if $review.status === 'failed' || $review.status === 'unreachable'}
      <!-- A whole new page, because older browsers remember a script that failed to load. -->
      <button class="button primary" onclick={() => location.reload()}>
        {t.common.tryAgain()}
      </button>
    {/if}
  {/if}
</Page>

<style>
  div {
    display: contents;
  }
</style>

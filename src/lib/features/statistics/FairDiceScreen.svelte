<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import Page from '$lib/ui/Page.svelte';
  import FaceCountChart from './FaceCountChart.svelte';
  import { facesRolled } from './fairness';
  import { finishedGames, unfinishedGames } from '$lib/state/games';

  const rolled = $derived(
    $finishedGames && $unfinishedGames && facesRolled([...$finishedGames, ...$unfinishedGames]),
  );
</script>

<Page title={t.fairDice.title()} back={address.statistics()}>
  {#if rolled}
    <p>{t.fairDice.answer()}</p>
    <FaceCountChart title={t.fairDice.people()} faces={rolled.people} />
    <FaceCountChart title={t.fairDice.computers()} faces={rolled.computers} />
    <p class="note">{t.fairDice.note()}</p>
    <section class="stack">
      <h2>{t.fairDice.how.title()}</h2>
      <p>{t.fairDice.how.seed()}</p>
      <p>{t.fairDice.how.rolls()}</p>
      <p>{t.fairDice.how.computers()}</p>
      <p>{t.fairDice.how.reloading()}</p>
    </section>
  {/if}
</Page>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords } from '$lib/i18n/advice-words';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import { habitOf } from '$lib/strategy/teaching/habits';
  import RolledDice from '$lib/features/play/tray/RolledDice.svelte';
  import { gainWords } from './review-words';

  interface Props {
    best?: JudgedDecision;
    worst?: JudgedDecision;
    onretry: (mistake: JudgedDecision) => void;
  }

  const { best, worst, onretry }: Props = $props();
</script>

{#snippet choice({ round, question, chosen }: JudgedDecision)}
  <span class="roll"><b>{t.review.round({ round })}</b> <RolledDice faces={question.dice} /></span>
  <span>{t.review.retry.played({ move: moveWords(question, chosen) })}</span>
{/snippet}

<div>
  {#if best}
    <section class="panel">
      <h2>{t.review.best()}</h2>
      {@render choice(best)}
      <span class="tip">{gainWords(best)}</span>
    </section>
  {/if}
  <section class="panel">
    {#if worst}
      <h2>{t.review.tryNext()}</h2>
      <p class="tip">{t.statistics.habit.tip[habitOf(worst)]()}</p>
      <button onclick={() => onretry(worst)}>
        {@render choice(worst)}
        <span class="again">{t.review.mistakes.retry()}</span>
      </button>
    {:else}
      <h2>{t.review.mistakes.none()}</h2>
      <span class="note">{t.review.mistakes.allGood()}</span>
    {/if}
  </section>
</div>

<style>
  div {
    --die: 26px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 8px;
  }

  section,
  button {
    display: flex;
    flex-direction: column;
    gap: 4px;
    text-align: start;
  }

  section {
    padding-inline: var(--gap);
  }

  button {
    flex: 1;
  }

  h2 {
    color: var(--player);
  }

  .roll {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;
    align-items: center;
  }

  .tip {
    font-weight: 700;
  }

  .again {
    margin-top: auto;
    color: var(--accent);
    font-weight: 700;
    text-decoration: underline;
  }
</style>

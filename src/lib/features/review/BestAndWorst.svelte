<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords } from '$lib/i18n/advice-words';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import RolledDice from '$lib/features/play/tray/RolledDice.svelte';
  import { costWords, gainWords } from './review-words';

  interface Props {
    best?: JudgedDecision;
    worst?: JudgedDecision;
    onretry: (mistake: JudgedDecision) => void;
  }

  const { best, worst, onretry }: Props = $props();
</script>

{#snippet choice({ round, question, chosen }: JudgedDecision)}
  <span class="note">{t.review.round({ round })}</span>
  <RolledDice faces={question.dice} />
  <b>{t.review.retry.played({ move: moveWords(question.card.rules, chosen) })}</b>
{/snippet}

<div>
  {#if best}
    <section class="panel best">
      <h2>{t.review.best()}</h2>
      {@render choice(best)}
      <span class="note">{gainWords(best)}</span>
    </section>
  {/if}
  <section class="panel">
    {#if worst}
      <h2 class="worst">{t.review.worst()}</h2>
      <button onclick={() => onretry(worst)}>
        {@render choice(worst)}
        <span class="note">{costWords(worst)}</span>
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
    --die: 22px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5rem), 1fr));
    gap: 8px;
  }

  section,
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    text-align: start;
  }

  section {
    padding-inline: var(--gap);
  }

  button {
    flex: 1;
  }

  .best h2 {
    color: var(--accent);
  }

  .worst {
    color: var(--danger);
  }

  .again {
    margin-top: auto;
    color: var(--accent);
    font-weight: 700;
    text-decoration: underline;
  }
</style>

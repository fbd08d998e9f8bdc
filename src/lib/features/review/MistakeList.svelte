<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords } from '$lib/i18n/advice-words';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import RolledDice from '$lib/features/play/tray/RolledDice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import { costWords } from './review-words';

  interface Props {
    mistakes: readonly JudgedDecision[];
    onretry: (mistake: JudgedDecision) => void;
  }

  const { mistakes, onretry }: Props = $props();
</script>

<section class="panel">
  <h2>{t.review.mistakes.title()}</h2>
  <p class="note">
    {t.review.mistakes.about()}
  </p>
  <ol class="plain-list">
    {#each mistakes as mistake (mistake)}
      {const { round, question, chosen } = $derived(mistake)}
      <li>
        <button onclick={() => onretry(mistake)}>
          <span class="what">
            <b>{t.review.round({ round })}</b>
            <RolledDice faces={question.dice} />
            <span class="note">
              {t.review.retry.played({ move: moveWords(question, chosen) })}
              {costWords(mistake)}
            </span>
          </span>
          <Icon path={ONWARD} />
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  li:first-child {
    margin-top: 8px;
  }

  button {
    --die: 20px;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    width: 100%;
    padding: 8px 0;
    text-align: start;
  }

  .what {
    display: flex;
    flex: 1 1 8rem;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
  }

  .what b {
    min-width: 4.7em;
  }

  .what .note {
    flex-basis: 100%;
  }
</style>

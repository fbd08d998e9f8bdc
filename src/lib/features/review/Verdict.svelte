<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatFacts } from '$lib/i18n/formats';
  import { LEVELS, type Seat } from '$lib/rules/game/game';
  import { levelAverage } from '$lib/strategy/players/level-averages';
  import { gradeOf } from '$lib/strategy/teaching/grade';
  import type { JudgedReview } from '$lib/strategy/teaching/judged-review';
  import { ledgerOf } from './figures';
  import { verdictWords } from './review-words';

  const { seat, review }: { seat: Seat; review: JudgedReview } = $props();

  const { rules } = $derived(seat.card);
  const grade = $derived(seat.level ? null : gradeOf(rules, review));
  const verdict = $derived(verdictWords(ledgerOf(review), !!seat.level));
  const levels = $derived(
    LEVELS.map((level) =>
      t.review.grade.average({
        level: t.levels[level](),
        total: Math.round(levelAverage(rules, level)),
      }),
    ),
  );
</script>

<div aria-live="polite">
  <p class="lead">{grade ? t.review.grade.like[grade.level]() : verdict}</p>
  {#if grade}
    <p>{verdict}</p>
    <p class="note">
      {t.review.grade.worth({ total: Math.round(grade.average) })}
      {#if seat.hinted}{t.review.grade.hinted()}{/if}
      <!-- The averages were measured under the standard rules. -->
      {#if !rules.house}<br />{formatFacts(levels)}{/if}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 4px;
  }

  .lead {
    color: var(--player);
    font-size: var(--title);
    font-weight: 800;
    line-height: 1.2;
    text-wrap: balance;
  }
</style>

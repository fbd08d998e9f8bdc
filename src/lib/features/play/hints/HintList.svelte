<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords, reasonWords } from '$lib/i18n/advice-words';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import {
    LEAST_COST,
    NEAR_BEST_CHANCE,
    SHOWN_OPTIONS,
    type Advice,
    type Move,
    type Option,
    type Question,
  } from '$lib/strategy/advice';
  import { whyBest } from './hint-sentence';

  interface Props {
    options: Advice['options'];
    question: Pick<Question, 'card' | 'dice'>;
    onchoose: (move: Move) => void;
  }

  const { options, question, onchoose }: Props = $props();

  const { rules } = $derived(question.card);
  const best = $derived(options[0]);

  /** In points, unless it is the chance of winning that sets the move behind the best. */
  function costWords({ cost, chance }: Option): string {
    const behind = cost - best.cost;
    const lessLikely = (best.chance ?? 0) - (chance ?? 0) > NEAR_BEST_CHANCE;
    return chance !== undefined && (behind <= -LEAST_COST || lessLikely)
      ? t.hints.chanceAfter({ chance: winningChanceWords(chance) })
      : t.hints.cost({ points: Math.max(0, Math.round(behind)) });
  }
</script>

<ol class="plain-list">
  {#each options.slice(0, SHOWN_OPTIONS) as option, at (at)}
    <li>
      <button onclick={() => onchoose(option.move)}>
        <span>
          <b>{moveWords(question, option.move)}</b>
          <span class="note">
            {at === 0 ? whyBest(rules, options) : reasonWords(rules, option.reason)}
          </span>
        </span>
        <b class={['cost', { best: at === 0 }]}>{at === 0 ? t.hints.best() : costWords(option)}</b>
      </button>
    </li>
  {/each}
</ol>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--target);
    padding: 2px 0;
    line-height: 1.2;
    text-align: start;
  }

  .note {
    display: block;
    font-size: 0.8125rem;
  }

  .cost {
    flex: none;
    max-width: 30%;
    font-size: 0.8125rem;
    color: var(--muted);
    text-align: end;
  }

  .best {
    color: var(--accent);
  }
</style>

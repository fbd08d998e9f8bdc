<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords, reasonWords } from '$lib/i18n/advice-words';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import type { Rules } from '$lib/rules/rulesets';
  import { LEAST_COST, NEAR_BEST_CHANCE, type Move, type Option } from '$lib/strategy/advice';

  interface Props {
    options: readonly Option[];
    rules: Rules;
    onchoose: (move: Move) => void;
  }

  const { options, rules, onchoose }: Props = $props();

  const best = $derived(options[0]);

  /** In points, unless it is the chance of winning that sets the move behind the best. */
  function costWords({ cost, chance }: Option): string {
    const behind = cost - (best?.cost ?? 0);
    const lessLikely = (best?.chance ?? 0) - (chance ?? 0) > NEAR_BEST_CHANCE;
    return chance !== undefined && (behind <= -LEAST_COST || lessLikely)
      ? t.hints.chanceAfter({ chance: winningChanceWords(chance) })
      : t.hints.cost({ points: Math.max(0, Math.round(behind)) });
  }
</script>

<ol class="plain-list">
  {#each options as option, at (at)}
    <li>
      <button onclick={() => onchoose(option.move)}>
        <span>
          <b>{moveWords(rules, option.move)}</b>
          <span class="note">{reasonWords(rules, option.reason)}</span>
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

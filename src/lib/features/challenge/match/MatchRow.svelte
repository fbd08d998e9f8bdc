<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { rulesetName } from '$lib/i18n/game-words';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import { codeOf } from '../link/link';
  import type { Match } from './match';
  import { nextStepWords } from './match-words';
  import Wins from './Wins.svelte';

  const { match }: { match: Match } = $props();
  const { next, friends } = $derived(match);
  const href = $derived(
    next.gameId ? address.game(next.gameId) : address.challenge(codeOf({ ...next, cards: [] })),
  );
</script>

<a class="panel link-row" {href}>
  <span class="words">
    <b class={{ due: next.step !== 'wait' }}>{nextStepWords(match)}</b>
    <span>
      {#if friends[0]}<Wins {match} />{:else}{t.challenge.match.invitation()}{/if}
      · {rulesetName(next.rules)}
    </span>
  </span>
  <Icon path={ONWARD} />
</a>

<style>
  a {
    padding-block: clamp(5px, 2vh - 7px, 10px);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .due {
    color: var(--accent);
  }
</style>

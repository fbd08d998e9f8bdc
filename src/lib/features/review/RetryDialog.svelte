<script lang="ts">
  import { t } from '$lib/i18n';
  import { ROLLS_PER_TURN } from '$lib/rules/dice/dice';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import Dialog from '$lib/ui/Dialog.svelte';
  import RetryBoard from './RetryBoard.svelte';

  const { decision, onclose }: { decision: JudgedDecision; onclose: () => void } = $props();
  const roll = $derived(ROLLS_PER_TURN - decision.question.rollsLeft);
</script>

<Dialog title={t.review.retry.title({ round: decision.round, roll })} {onclose}>
  <RetryBoard {decision} />
</Dialog>

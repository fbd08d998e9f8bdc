<script lang="ts">
  import RetryBoard from '$lib/features/review/RetryBoard.svelte';
  import { t } from '$lib/i18n';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
  import Dialog from '$lib/ui/Dialog.svelte';

  /** The player's own mistakes, to be tried again one after another. */
  const { positions, onclose }: { positions: readonly JudgedDecision[]; onclose: () => void } =
    $props();

  let at = $state(0);

  const decision = $derived(positions[at]);
  const onward = $derived(
    at + 1 < positions.length
      ? { text: t.statistics.practice.next(), go: () => at++ }
      : { text: t.statistics.practice.finish(), go: onclose },
  );
</script>

<Dialog title={t.statistics.practice.title({ number: at + 1, count: positions.length })} {onclose}>
  {#if decision}<RetryBoard {decision} {onward} />{/if}
</Dialog>

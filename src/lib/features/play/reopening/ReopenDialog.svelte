<script lang="ts">
  import { t } from '$lib/i18n';
  import type { DiceKind } from '$lib/rules/game/game';
  import type { ReopeningCost } from '$lib/rules/game/reopening';
  import Confirm from '$lib/ui/Confirm.svelte';

  interface Props {
    dice: DiceKind;
    cost: ReopeningCost;
    onanswer: (agreed: boolean) => void;
  }

  const { dice, cost, onanswer }: Props = $props();
</script>

<Confirm
  title={t.reopening.title()}
  action={t.reopening.action()}
  onconfirm={() => onanswer(true)}
  onclose={() => onanswer(false)}
>
  <p>{dice === 'app' ? t.reopening.leavesHistoryAndDate() : t.reopening.leavesHistory()}</p>
  {#if cost === 'practice'}<p>{t.reopening.becomesPractice()}</p>{/if}
  {#if cost === 'hinted'}<p>{t.reopening.becomesHinted()}</p>{/if}
</Confirm>

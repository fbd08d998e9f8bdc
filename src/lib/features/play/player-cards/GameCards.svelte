<script lang="ts">
  import type { Cell } from '$lib/rules/card/card';
  import type { Box } from '$lib/rules/rulesets';
  import { settings } from '$lib/state/settings';
  import Cards from '$lib/ui/scorecard/Cards.svelte';
  import type { SheetLayout } from '$lib/ui/scorecard/sheet-layout';
  import { playerCards, type Showing } from './player-cards';

  interface Props extends Showing {
    /** An index into `seats`. */
    viewed: number;
    onview: (seat: number) => void;
    ontap: (seat: number, cell: Cell) => void;
    onhouse: (seat: number) => void;
    onexplain: (box: Box | 'bonus') => void;
    /** Says where a shared sheet's columns are, for the tabs to stand over them. */
    onlayout: (layout: SheetLayout | undefined) => void;
  }

  const { viewed, onview, ontap, onhouse, onexplain, onlayout, ...showing }: Props = $props();

  const cards = $derived(playerCards(showing, $settings));
  const rules = $derived(showing.game.rules);
  const height = $derived(showing.ended ? 'flow' : 'fit');
</script>

<Cards {rules} {cards} {viewed} {height} {onlayout} {onview} {ontap} {onhouse} {onexplain} />

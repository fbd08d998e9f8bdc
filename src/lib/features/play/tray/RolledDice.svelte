<script lang="ts">
  import type { Dice } from '$lib/rules/dice/dice';
  import { settings } from '$lib/state/settings';
  import DiceRow from '$lib/ui/dice/DiceRow.svelte';
  import { facesAsShown } from './dice-order';

  /** An earlier roll, in the order in which the player has chosen to see dice. */
  const { faces }: { faces: Dice } = $props();
</script>

<DiceRow faces={facesAsShown(faces, $settings.sortDice)} />

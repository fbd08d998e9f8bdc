<script lang="ts">
  import type { Cell } from '$lib/rules/card/card';
  import type { CardState } from './card-state';
  import Measured from './layout/Measured.svelte';
  import CardTable from './table/CardTable.svelte';

  /** One card to pick a box from. Its parent must give it a height. */
  const { ontap, ...state }: CardState & { ontap: (cell: Cell) => void } = $props();
  const cards = $derived([{ ...state, name: '' }]);
</script>

<Measured height="fit">
  {#snippet children(room)}
    <CardTable rules={state.card.rules} {cards} {room} ontap={(_, cell) => ontap(cell)} />
  {/snippet}
</Measured>

<script lang="ts">
  import ScoreCard from '$lib/components/card/ScoreCard.svelte';
  import { partOf } from '$lib/stores/part';
  import { NO_OFFERING } from '$lib/stores/scene';
  import { settings } from '$lib/stores/settings';
  import type { Table } from '$lib/stores/table';
  import { untrack } from 'svelte';

  const props: { table: Table; seat: number } = $props();
  const { table, seat } = untrack(() => ({ ...props }));

  // A store of its own: otherwise Svelte would visit every cell of every card at each tap.
  const own = partOf(table, ({ session, mover, offers, picked, advised, landing }) => {
    const game = session.status === 'ready' ? session.game : undefined;
    const mine = seat === mover;
    return {
      card: game?.seats[seat]?.card,
      real: game?.setup.dice === 'real',
      offers: mine ? offers : NO_OFFERING.offers,
      picked: mine ? picked : null,
      advised: mine && advised && 'box' in advised ? advised : null,
      latest: seat === game?.lastScore?.seat && !(mine && offers[0]) ? game.lastScore : null,
      landing: seat === landing?.seat,
    };
  });
  const card = $derived($own.card);
</script>

{#if card}
  <ScoreCard
    {card}
    offers={$own.offers}
    editable={$own.real}
    disabled={$own.real && $own.landing}
    picked={$own.picked}
    advised={$own.advised}
    latest={$own.latest}
    large={$settings.largeCard}
    withTotals={$settings.largeCard || card.every(Boolean)}
    ontap={(cell) => table.tap(seat, cell)}
    onexplain={(box) => table.show({ sheet: { kind: 'box', box } })}
  />
{/if}

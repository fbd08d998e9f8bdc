<script lang="ts">
  import type { Cell } from '$lib/rules/card/card';
  import type { Game } from '$lib/rules/game/game';
  import { settings } from '$lib/state/settings';
  import type { PlayerCard } from '$lib/ui/scorecard/card-state';
  import Cards from '$lib/ui/scorecard/Cards.svelte';
  import type { SheetLayout } from '$lib/ui/scorecard/sheet-layout';
  import { untrack } from 'svelte';
  import type { CardsOnShow } from './cards-on-show.svelte';
  import type { Controller } from './controller';
  import { playerCards } from './player-cards';

  interface Props {
    controller: Controller;
    game: Game;
    cards: CardsOnShow;
    ended?: boolean;
    onlayout: (layout: SheetLayout | undefined) => void;
  }

  const { controller, game, cards, ended = false, onlayout }: Props = $props();
  // Read once: as a dependency it would tie every cell to every move.
  const rules = untrack(() => game.setup.rules);

  let last: readonly PlayerCard[] = [];
  const states = $derived.by(() => {
    const showing = { game, seats: cards.seats, view: $controller, settings: $settings, ended };
    return (last = playerCards(showing, last));
  });

  function tap(seat: number, cell: Cell): void {
    if (ended) controller.show({ sheet: { kind: 'entry', seat, cell } });
    else controller.tap(seat, cell);
  }
</script>

<Cards
  {rules}
  cards={states}
  viewed={cards.viewed}
  height={ended ? 'flow' : 'fit'}
  {onlayout}
  onview={cards.view}
  ontap={tap}
  onhouse={(seat) => controller.show({ sheet: { kind: 'house', seat } })}
  onexplain={(box) => controller.show({ sheet: { kind: 'box', box } })}
/>

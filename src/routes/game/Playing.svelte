<script lang="ts">
  import CardPager from '$lib/components/card/CardPager.svelte';
  import PlayerTabs from '$lib/components/card/PlayerTabs.svelte';
  import ScoreCard from '$lib/components/card/ScoreCard.svelte';
  import GameHeader from '$lib/components/game/GameHeader.svelte';
  import Notice from '$lib/components/Notice.svelte';
  import StatusBar from '$lib/components/tray/StatusBar.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { sameCell, type Cell } from '$lib/rules/card';
  import { DICE_COUNT } from '$lib/rules/dice';
  import { currentRound, currentSeat, seatAt } from '$lib/rules/game';
  import { entryOf, offersFor, type Offer } from '$lib/rules/offers';
  import { settings } from '$lib/stores/settings';
  import type { OpenGame, Table } from '$lib/stores/table';
  import { onMount } from 'svelte';
  import AppDiceTray from './AppDiceTray.svelte';

  interface Props {
    table: Table;
    session: OpenGame;
    later: typeof import('./later') | undefined;
  }

  const { table, session, later }: Props = $props();

  const game = $derived(session.game);
  const { viewed, picked, advised, landing, hinting, notice } = $derived($table);
  const real = $derived(game.setup.dice === 'real');
  const current = $derived(currentSeat(game));

  /** The seat whose card the dice on the table are offered to. */
  const mover = $derived(real ? viewed : (landing?.seat ?? current ?? viewed));
  const { card, level, rolls } = $derived(seatAt(game, mover));
  const dice = $derived(real ? session.tray.entered : (rolls.at(-1)?.dice ?? []));
  const offers = $derived(
    dice.length === DICE_COUNT && !level && !landing ? offersFor(game.setup.rules, card, dice) : [],
  );
  const pickedOffer = $derived(offers.find((offer) => sameCell(picked, offer)));

  onMount(keepAwake);

  function score(offer: Offer): void {
    const cell = { box: offer.box, column: offer.column };
    void table.send(
      real
        ? { type: 'write', seat: mover, ...cell, entry: entryOf(offer) }
        : { type: 'score', ...cell },
    );
  }

  function tap(seat: number, cell: Cell): void {
    if (seat !== viewed) table.view(seat);
    const offer = offers.find((open) => sameCell(open, cell));
    if (!offer) table.show({ picked: null, sheet: { kind: 'entry', seat, cell } });
    else if (offer.objection && !real) table.notify(offer.objection);
    else if (table.pick(cell, offer.objection)) score(offer);
  }
</script>

<main class={['felt', { real }]}>
  <h1 class="unseen">Game</h1>
  <GameHeader onmenu={() => table.show({ sheet: { kind: 'menu' } })}>
    <PlayerTabs seats={game.seats} {viewed} {current} onview={table.view} />
  </GameHeader>

  <div class="cards">
    <CardPager
      seats={game.seats}
      {viewed}
      height={$settings.largeCard ? 'scroll' : 'fit'}
      onview={table.view}
    >
      {#snippet card(seat, at)}
        <ScoreCard
          card={seat.card}
          offers={at === mover ? offers : undefined}
          editable={real}
          disabled={real && landing?.seat === at}
          picked={at === mover ? picked : null}
          advised={at === mover && advised && 'box' in advised ? advised : null}
          latest={at === game.lastScore?.seat && offers.length === 0 ? game.lastScore : null}
          large={$settings.largeCard}
          withTotals={$settings.largeCard || seat.card.every(Boolean)}
          ontap={(cell) => tap(at, cell)}
          onexplain={(box) => table.show({ sheet: { kind: 'box', box } })}
        />
      {/snippet}
    </CardPager>
  </div>

  <div class="status">
    <StatusBar
      round={currentRound(game)}
      lastRound={game.lastRound}
      card={seatAt(game, viewed).card}
      ontotals={() => table.show({ sheet: { kind: 'totals' } })}
    />
  </div>

  <div class="tray" data-tray>
    {#if !real}
      <AppDiceTray {table} {session} {mover} picked={pickedOffer} onscore={score} />
    {:else if later}
      <later.RealDiceTray {table} {session} picked={pickedOffer} onscore={score} />
    {/if}
  </div>

  <div class="overlay">
    {#if later}
      {#if hinting}<later.HintOverlay {table} {game} seat={mover} {dice} />{/if}
      {#if game.seats.some((seat) => seat.level)}<later.ComputerSeats {table} {game} />{/if}
    {/if}
    {#if notice}{#key notice}<Notice>{notice}</Notice>{/key}{/if}
  </div>
</main>

<style>
  /* No pull-to-refresh in the middle of a turn. */
  :global(html:has([data-tray])) {
    overscroll-behavior: none;
  }

  main {
    --button: clamp(48px, 6.2dvh, 56px);
    --die: clamp(44px, min(15.2vw, 9.6dvh), 62px);
    --space: clamp(10px, 1.3dvh, 14px);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header' auto
      'cards' minmax(0, 1fr)
      'status' auto
      'tray' auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .real {
    --button: clamp(44px, 6dvh, 52px);
    --space: clamp(3px, 2dvh - 8.2px, 8px);
  }

  .cards,
  .status,
  .overlay {
    --focus: var(--ink);
  }

  .cards {
    display: grid;
    grid-area: cards;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .status,
  .tray {
    padding-inline: max(0px, 50% - 15rem);
  }

  .status {
    grid-area: status;
    border-radius: 0 0 18px 18px;
    background: var(--paper);
  }

  .tray {
    display: grid;
    grid-area: tray;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space);
    align-content: center;
    margin: var(--space) 10px;
  }

  .real .tray {
    min-height: calc(3 * var(--button) + 2 * var(--space));
  }

  .overlay {
    z-index: 3;
    display: flex;
    flex-direction: column;
    grid-area: cards / cards / status / status;
    gap: 4px;
    justify-content: end;
    min-height: 0;
    padding: 4px 4px 0;
    pointer-events: none;
  }

  /* A phone on its side: the card takes the whole height, with everything else beside it. */
  @media (orientation: landscape) and (max-height: 520px) {
    main {
      --die: 46px;
      --least-row: 2.25rem;
      grid-template:
        'cards header' auto
        'cards status' auto
        'cards tray' minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 42%, 360px);
    }

    .overlay {
      grid-area: cards;
    }
  }
</style>

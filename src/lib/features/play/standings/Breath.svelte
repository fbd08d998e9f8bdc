<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatList, formatNumber } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { filledCount } from '$lib/rules/card/card';
  import { seatAfter } from '$lib/rules/standings/so-far';
  import { standings } from '$lib/rules/standings/standings';
  import { playerHue } from '$lib/ui/colours';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/icons';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import BestTurn from './BestTurn.svelte';

  /** How things stand after a third of the game. It lies over the card, and any tap or key ends it. */
  const { view, round }: { view: GameView; round: number } = $props();

  /** Real dice have no Roll to tap, so it goes by itself, in about the time of one throw. */
  const REAL_DICE_MS = 6000;

  // Undo can still reach this round, so no rival on another phone is shown.
  const seats = $derived(view.compared.map((seat) => seatAfter(seat, round)));
  const ownSeats = $derived(view.game.seats.map((seat) => seatAfter(seat, round)));
  // Rivals on other phones are compared a round later, once Undo can no longer copy their move.
  const compared = $derived(Math.max(...seats.map(({ card }) => filledCount(card))));
  const rows = $derived(standings({ seats }).filter(({ rank }) => rank));
  const most = $derived(Math.max(1, ...rows.map(({ total }) => total)));
  const title = $derived(
    round === view.game.rules.boxes.length ? t.breath.first() : t.breath.second(),
  );

  let over = $state(false);
  const end = (): void => void (over = true);

  onMount(() => {
    const totals = rows.map(({ name, total }) => t.card.tabWithPoints({ name, points: total }));
    view.speech.say(formatList([title, ...totals], 'commas'));
    const timer = view.realDice ? setTimeout(end, REAL_DICE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclickcapture={end} onkeydowncapture={end} />

{#if !over}
  <div class="room">
    <section class="panel" aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <p class="note">{t.breath.after({ round: compared })}</p>
        </div>
        <!-- Any tap would do. This shows that one will. -->
        <span class="icon-button"><Icon path={CLOSE} /></span>
      </header>
      <ol class={['plain-list', { many: rows.length > 4 }]} aria-label={t.standings.standings()}>
        {#each rows as row (row.seat)}
          <li class="player" style:--hue={playerHue(row.seat)} style:--share={row.total / most}>
            {#if rows.length > 1}<span>{formatNumber(row.rank ?? 0)}</span>{/if}
            <PlayerName name={row.name} clipped />
            <b>{totalText(row)}</b>
          </li>
        {/each}
      </ol>
      <BestTurn game={view.game} seats={ownSeats} />
    </section>
  </div>
{/if}

<style>
  .room {
    z-index: 2;
    display: grid;
    grid-area: cards;
    grid-template: minmax(0, 1fr) / minmax(0, 22rem);
    place-content: center;
    align-items: center;
    padding: 8px var(--gutter);
    background: color-mix(in srgb, var(--paper) 72%, transparent);
    color: var(--ink);
    pointer-events: none;
    animation: appear 0.3s var(--glide);
    contain: size layout;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    max-height: 100%;
    overflow: hidden auto;
    box-shadow: var(--shadow);
    cursor: pointer;
    pointer-events: auto;
  }

  header {
    display: flex;
    justify-content: space-between;
  }

  .icon-button {
    margin-block-start: -6px;
    margin-inline: 0 -12px;
    color: var(--muted);
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px 8px;
  }

  ol.many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: var(--small);
  }

  /* Each total is a bar too, so that the race can be seen without reading. */
  li {
    display: flex;
    gap: 6px;
    padding: 2px 0 6px;
    background: linear-gradient(var(--player) 0 0) calc(50% - 50% * var(--rightwards)) 100% /
      calc(100% * var(--share)) 4px no-repeat;
    color: var(--player);
    font-weight: 700;
  }

  b {
    margin-inline-start: auto;
    color: var(--ink);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>

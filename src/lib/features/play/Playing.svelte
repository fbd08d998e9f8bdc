<script lang="ts">
  import { t } from '$lib/i18n';
  import OverColumns from '$lib/ui/scorecard/OverColumns.svelte';
  import type { SheetLayout } from '$lib/ui/scorecard/sheet-layout';
  import PlayerTabs from '$lib/ui/scorecard/PlayerTabs.svelte';
  import GameCards from './GameCards.svelte';
  import GameHeader from './GameHeader.svelte';
  import { playerHue } from '$lib/ui/colours';
  import Notice from '$lib/ui/Notice.svelte';
  import StatusLine from './standings/StatusLine.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { currentSeat } from '$lib/rules/game/game';
  import type { OpenGame } from './view';
  import type { Controller } from './controller';
  import { onMount, untrack } from 'svelte';
  import { cardsOnShow } from './cards-on-show.svelte';
  import AppDiceTray from './tray/AppDiceTray.svelte';
  import Hint from './hints/Hint.svelte';
  import { guidanceIn } from './lessons/guidance.svelte';
  import { getParts } from './parts';

  const { controller, session }: { controller: Controller; session: OpenGame } = $props();

  const parts = getParts();
  const game = $derived(session.game);
  const { mover, dice, hinting, notice } = $derived($controller);
  const real = $derived(game.setup.dice === 'real');
  const current = $derived(currentSeat(game));
  const cards = untrack(() => cardsOnShow(controller, () => game));
  let layout: SheetLayout | undefined = $state.raw();
  const guidance = guidanceIn(
    () => session,
    () => $controller,
  );

  onMount(keepAwake);
</script>

<main class={['felt', { real }]}>
  <h1 class="unseen">{t.play.heading()}</h1>
  <GameHeader onmenu={() => controller.show({ sheet: { kind: 'menu' } })}>
    <OverColumns {layout}>
      <PlayerTabs
        seats={cards.seats}
        viewed={cards.viewed}
        {current}
        leaders={cards.leaders}
        onview={cards.view}
      />
    </OverColumns>
    {#if game.setup.challenge && parts.challenge}<parts.challenge.ChallengeTag
        challenge={game.setup.challenge}
        rivals={cards.rivals}
      />{/if}
  </GameHeader>

  <div class="cards">
    <GameCards {controller} {game} {cards} onlayout={(chosen) => (layout = chosen)} />
  </div>

  <div class="status">
    <StatusLine {controller} {game} {cards} guidance={guidance.text} />
  </div>

  <div class="cloth player" style:--hue={playerHue(mover)}></div>
  <div class="tray" data-tray>
    {#if !real}
      <AppDiceTray {controller} {session} />
    {:else if parts.realDice}
      <parts.realDice.RealDiceTray {controller} {session} />
    {/if}
  </div>

  {#if parts.coach}<parts.coach.default {controller} {game} />{/if}

  {#if hinting}<Hint {controller} {game} seat={mover} {dice} />{/if}
  <div class="overlay">
    {#if parts.computers && game.seats.some((seat) => seat.level)}<parts.computers.ComputerSeats
        {controller}
        {game}
      />{/if}
    {#if notice}{#key notice}<Notice>{notice}</Notice>{/key}{/if}
  </div>
</main>

<style>
  /* No pull-to-refresh in the middle of a turn. Chrome before 140 reads this from the body. */
  :global(:is(html, body):has([data-tray])) {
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
    contain: strict;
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

  /* The tray's colour is a layer of its own, so that a new turn restyles nothing else. */
  .cloth {
    position: absolute;
    inset: env(safe-area-inset-top) 0 0;
    z-index: -1;
    background: var(--player-felt);
  }

  .tray {
    display: grid;
    grid-area: tray;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space);
    align-content: center;
    margin: var(--space) 10px min(var(--space), 2dvh - 5px);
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
    contain: size layout;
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

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { SheetLayout } from '$lib/ui/scorecard/sheet-layout';
  import PlayerTabs from '$lib/ui/scorecard/PlayerTabs.svelte';
  import GameCards from '../player-cards/GameCards.svelte';
  import GameHeader from './GameHeader.svelte';
  import { playerHue } from '$lib/ui/colours';
  import Notice from '$lib/ui/Notice.svelte';
  import { breathAfter } from '$lib/rules/standings/so-far';
  import Breath from '../standings/Breath.svelte';
  import StatusLine from '../standings/StatusLine.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { currentRound, currentSeat } from '$lib/rules/game/game';
  import type { GameView } from '../view/game-view.svelte';
  import { onMount, untrack } from 'svelte';
  import AppDiceTray from '../tray/AppDiceTray.svelte';
  import ChallengeTag from '$lib/features/challenge/rivals/ChallengeTag.svelte';
  import ComputerSeats from '../computers/ComputerSeats.svelte';
  import CoachRemark from '../hints/CoachRemark.svelte';
  import HintOverlay from '../hints/HintOverlay.svelte';
  import RealDiceTray from '../scorepad/RealDiceTray.svelte';
  import { settings } from '$lib/state/settings';
  import { guidanceIn } from '../lessons/guidance.svelte';

  /** A game under way. Each feature is attached by one line of the markup. */
  const { view }: { view: GameView } = $props();

  const { game, mover, notice, realDice: real } = $derived(view);
  const current = $derived(currentSeat(game));
  let layout: SheetLayout | undefined = $state.raw();
  const guidance = untrack(() => guidanceIn(view));
  const breath = $derived(view.landing ? null : breathAfter(game));
  const lastRound = $derived(currentRound(game) === game.lastRound);
  let badge: number | undefined = $state();

  onMount(keepAwake);
</script>

<main class={['felt', { real }]} style:--badge={lastRound && badge ? `${badge + 12}px` : undefined}>
  <h1 class="unseen">{t.play.heading()}</h1>
  <GameHeader onmenu={() => view.open({ kind: 'menu' })}>
    <PlayerTabs
      {layout}
      seats={view.seats}
      viewed={view.viewed}
      {current}
      leaders={view.leaders}
      onview={view.turnTo}
    />

    {#if game.setup.challenge}<ChallengeTag
        challenge={game.setup.challenge}
        rivals={view.rivals}
        tabs={view.seats.length}
      />{/if}
  </GameHeader>

  <div class="cards">
    <GameCards
      {game}
      seats={view.seats}
      viewed={view.viewed}
      {mover}
      offers={view.offers}
      picked={view.picked}
      advised={view.advised}
      landing={view.landing}
      onview={view.turnTo}
      ontap={view.tap}
      onhouse={(seat) => view.open({ kind: 'house', seat })}
      onexplain={(box) => view.open({ kind: 'box', box })}
      onlayout={(chosen) => (layout = chosen)}
    />
  </div>

  <div class="status">
    <StatusLine {view} guidance={guidance.text} bind:badge />
  </div>

  <div class="cloth player" style:--hue={playerHue(mover)}></div>
  <div class="tray" data-tray>
    {#if real}<RealDiceTray {view} />{:else}<AppDiceTray {view} />{/if}
  </div>

  {#if breath}<Breath {view} round={breath} />{/if}
  {#if $settings.coach}<CoachRemark {view} />{/if}
  {#if view.hinting}<HintOverlay {view} />{/if}
  <div class="overlay">
    {#if game.seats.some((seat) => seat.level)}<ComputerSeats {view} />{/if}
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
    --sides: max(0px, 50% - 15rem);
    /* What lies over the status line leaves "Last round" in view. */
    --over-status: calc(var(--sides) + var(--badge, 0px)) var(--sides);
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
    padding-inline: var(--sides);
  }

  .status {
    grid-area: status;
    border-radius: 0 0 18px 18px;
    background: var(--paper);
    /* No felt shows where the card ends between two pixels. */
    box-shadow: 0 -1px var(--paper);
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
    margin-inline: var(--over-status);
    padding: 4px 4px 0;
    pointer-events: none;
    contain: size layout;
  }

  /* Half of a split screen: the card scrolls, and all else gives it what height it can. */
  @media (max-height: 460px) and (max-width: 559.9px) {
    main {
      --bar: 36px;
      --button: 44px;
      --least-row: 2.25rem;
    }

    main:not(.real) {
      --space: 7px;
    }
  }

  /* Short, but wide enough for a card and the dice abreast: the card takes the whole height. */
  @media (max-height: 520px) and (min-width: 560px) {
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
      margin: 0;
    }
  }
</style>

<script lang="ts">
  import { replaceScreen } from '$lib/platform/history';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import type { SheetLayout } from '$lib/ui/scorecard/sheet-layout';
  import PlayerTabs from '$lib/ui/scorecard/PlayerTabs.svelte';
  import { formatDate } from '$lib/i18n/formats';
  import GameCards from '../player-cards/GameCards.svelte';
  import GameHeader from '../screen/GameHeader.svelte';
  import Standings from './Standings.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, TROPHY, UNDO } from '$lib/ui/icons';
  import Notice from '$lib/ui/Notice.svelte';
  import { endsEarly } from '$lib/rules/game/game';
  import { isOld } from '../reopening/question';
  import { rematchPlayers } from '$lib/rules/players/rematch';
  import { copyNumbers } from '$lib/state/copies';
  import { finishedGames, highScores } from '$lib/state/games';
  import { undoMove } from '../scorepad/entered-dice';
  import { settings } from '$lib/state/settings';
  import { undoLabel } from '../speech/sentences';
  import { startNewGame } from '$lib/features/setup/starting';
  import type { GameView } from '../view/game-view.svelte';
  import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
  import MedalIcon from '$lib/features/challenge/daily/MedalIcon.svelte';
  import ChallengeOutcome from '$lib/features/challenge/standings/ChallengeOutcome.svelte';
  import { resultOf } from '$lib/features/challenge/standings/result';
  import { brokenRecords } from '$lib/features/records/record-holders';
  import GameOverButtons from './GameOverButtons.svelte';
  import { headingWords, isWon, marginSentence, outcomeWords, praiseWords } from './ending-words';
  import { newBests } from './new-best';
  import { seriesWords } from './series-words';
  import ShareChoices from './ShareChoices.svelte';
  import { wayBack } from './way-back';

  const { view }: { view: GameView } = $props();

  const game = $derived(view.game);
  const { rules, dice, challenge } = $derived(game.setup);
  // A challenge's ban on hints is not the player's choice, so a rematch does not inherit it.
  const hints = $derived(challenge ? ($settings.lastTable?.hints ?? true) : game.setup.hints);
  const { notice } = $derived(view);
  let layout: SheetLayout | undefined = $state.raw();
  const { id } = $derived(view);
  const { setup } = $derived(game);
  const result = $derived(resultOf(id, setup));
  // A challenge's totals and buttons depend on the other cards, so they wait for them.
  const loading = $derived(!!challenge && canBeShared(setup) && !$result);
  const best = $derived(highScores(rules, dice, game.rules.house));

  const copy = $derived($copyNumbers.get(id));
  const old = $derived(isOld(view));
  const bests = $derived(newBests(id, $finishedGames ?? []));
  const broken = $derived(brokenRecords(id, $finishedGames ?? []));
  const ending = $derived({
    gameId: id,
    game,
    highScores: $best ?? [],
    newBests: bests,
    broken,
    old,
  });
  const series = $derived(seriesWords(game));
  const margin = $derived(marginSentence(game, $result));

  const back = $derived(wayBack());

  // The other cards arrive after the heading has been read out.
  const outcome = $derived(outcomeWords(game, $result));
  $effect(() => view.speech.say(outcome));

  let sharing = $state(false);
  let starting = false;

  async function rematch(): Promise<void> {
    if (starting) return;
    starting = true;
    const id = await startNewGame({
      rules,
      house: setup.house,
      dice,
      hints,
      players: rematchPlayers(game),
    });
    await replaceScreen(address.game(id));
  }
</script>

<main>
  <div class="felt result">
    <GameHeader onmenu={() => view.open({ kind: 'menu' })}>
      <a class="back" href={back.href} aria-label={back.label}><Icon path={BACK} />{back.text}</a>
    </GameHeader>
    {#if $result?.medals?.medal && !$result.heading}
      <span class="medal"><MedalIcon medal={$result.medals.medal} /></span>
    {:else if isWon(game, $result) || (bests.length > 0 && !$result?.heading)}
      <span class="trophy"><Icon path={TROPHY} /></span>
    {/if}
    <section class="stack">
      <header>
        <h1 tabindex="-1" data-anchor>{headingWords(game, $result)}</h1>
        {#if margin}<p class="margin">{margin}</p>{/if}
        {#if series}<p class="series">{series}</p>{/if}
        {#if copy}<p class="copy">{t.copies.mark(copy)}</p>{/if}
      </header>
      {#if old}<p>{t.gameOver.playedOn({ date: formatDate(view.finishedAt ?? 0) })}</p>{/if}
      {#if endsEarly(game)}
        <p>{t.gameOver.finishedEarly({ round: game.lastRound })}</p>
      {/if}
      {#if $result?.compared}
        <ChallengeOutcome
          {challenge}
          result={$result}
          praise={praiseWords(ending, 0)}
          onadd={() => view.open({ kind: 'exchange', exchange: 'add' })}
        />
      {:else if !loading}
        <Standings {game} praiseOf={(seat) => praiseWords(ending, seat)} />
      {/if}
      {#if !loading}
        <GameOverButtons
          {view}
          result={$result}
          onrematch={rematch}
          onshare={() => (sharing = true)}
        />
      {/if}
      {#if dice === 'real'}<p>{t.gameOver.correctASlip()}</p>{/if}
      {#if game.undo}
        <button
          class="undo"
          aria-label={undoLabel(game)}
          aria-keyshortcuts="U"
          onclick={() => undoMove(view)}
        >
          <Icon path={UNDO} />{t.tray.undo()}
        </button>
      {/if}
    </section>
    <div class="tabs">
      <PlayerTabs
        {layout}
        seats={view.seats}
        viewed={view.viewed}
        current={null}
        leaders={view.leaders}
        onview={view.turnTo}
      />
    </div>
  </div>

  <GameCards
    {game}
    seats={view.seats}
    viewed={view.viewed}
    ended
    onview={view.turnTo}
    ontap={(seat, cell) => view.open({ kind: 'entry', seat, cell })}
    onhouse={(seat) => view.open({ kind: 'house', seat })}
    onexplain={(box) => view.open({ kind: 'box', box })}
    onlayout={(chosen) => (layout = chosen)}
  />

  {#if sharing}<ShareChoices {view} onclose={() => (sharing = false)} />{/if}
  {#if notice}<div class="notice"><Notice>{notice}</Notice></div>{/if}
</main>

<style>
  main {
    padding-bottom: calc(8px + env(safe-area-inset-bottom));
  }

  .result {
    position: relative;
    margin-bottom: 6px;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }

  .back {
    display: flex;
    align-items: center;
    min-height: var(--target);
    margin-inline-end: auto;
    padding-block: 0;
    padding-inline: 8px var(--gap);
    outline-offset: -4px;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }

  section {
    max-width: 28rem;
    margin: auto;
    padding: 16px var(--gutter) 20px;
  }

  /* It may arrive a moment later, and must not move the buttons. */
  .medal,
  .trophy {
    --medal: 48px;
    position: absolute;
    inset: calc(10px + env(safe-area-inset-top)) 0 auto;
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin: auto;
  }

  .trophy {
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 6px #ffc53d33;
    color: var(--on-gold);
  }

  .trophy > :global(svg) {
    scale: 1.3;
    stroke-width: 1.7;
  }

  h1 {
    outline: 0;
    font-size: min(2rem, 8vw);
    font-weight: 900;
  }

  h1,
  p {
    text-align: center;
  }

  .margin {
    color: var(--gold);
    font-size: 1.125rem;
    font-weight: 800;
  }

  .series,
  .copy {
    font-weight: 700;
  }

  .undo {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-self: center;
    min-height: var(--target);
    margin-block: -8px -16px;
    padding-inline: var(--gap);
    color: var(--on-felt-muted);
    font-size: var(--small);
  }

  .tabs {
    display: flex;
  }

  .notice {
    position: fixed;
    inset: auto 8px 16px;
    z-index: 3;
    pointer-events: none;
  }
</style>

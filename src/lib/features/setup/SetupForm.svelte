<script lang="ts">
  import { t } from '$lib/i18n';
  import { refusalSentence } from '$lib/i18n/game-words';
  import { playerName } from '$lib/i18n/player-names';
  import { defaultNameOf } from '$lib/rules/players/default-names';
  import { DICE_KINDS, MAX_PLAYERS, type Player } from '$lib/rules/game/game';
  import { houseInForce, rulesFor } from '$lib/rules/house';
  import { isBlank, nameKey } from '$lib/rules/players/names';
  import { nameRefusals, withNames } from '$lib/rules/players/seating';
  import { hasManyColumns, RULESETS } from '$lib/rules/rulesets';
  import type { HouseRulesByGame, SetupChoice } from './starting';
  import { tick, untrack } from 'svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Folded from '$lib/ui/Folded.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import GameChoice from './GameChoice.svelte';
  import { gameOf, rulesetOf, type GameId } from './games';
  import HeadStartLine from './HeadStartLine.svelte';
  import HouseRulesLine from './HouseRulesLine.svelte';
  import JokersToggle from './JokersToggle.svelte';
  import Reminder from './Reminder.svelte';
  import SeatRow from './SeatRow.svelte';

  interface Props {
    initial: SetupChoice;
    knownNames: readonly string[];
    knownHouseRules: HouseRulesByGame;
    onstart: (setup: SetupChoice, houseRules: HouseRulesByGame) => void;
  }

  const { initial, knownNames, knownHouseRules, onstart }: Props = $props();

  /** A row's controls go with its player, so what they show and mean is never another's. */
  interface Row extends Player {
    readonly key: symbol;
  }

  type Draft = Omit<SetupChoice, 'players' | 'house'> & { readonly players: readonly Row[] };

  const newRow = (name: string, level: Player['level'] = null): Row => ({
    name,
    level,
    key: Symbol(),
  });

  let setup: Draft = $state.raw(
    untrack(() => ({
      ...initial,
      players: initial.players.map(({ name, level, headStart }) => ({
        ...newRow(defaultNameOf(name) ? '' : name, level),
        headStart,
      })),
    })),
  );
  let houseRules = $state.raw(untrack(() => knownHouseRules));
  let list: HTMLElement;

  const { players, rules, dice } = $derived(setup);
  const game = $derived(gameOf(rules));
  const house = $derived(houseInForce({ rules, house: houseRules[game] }));
  // That house rule takes the place of the jokers.
  const inForce = $derived(rulesFor({ rules: house?.secondFive ? game : rules, house }));
  // Last time's choices must not hide behind the fold.
  const unusual = untrack(() => !setup.hints || rules !== game);
  const named = $derived(withNames(players));
  const choice: SetupChoice = $derived({
    ...setup,
    rules: inForce.id,
    house,
    // Somebody whose rivals have all been removed has nobody to start ahead of.
    players: named.map(({ name, level, headStart }) =>
      headStart && named.length > 1 ? { name, level, headStart } : { name, level },
    ),
  });
  const errors = $derived(
    nameRefusals(players).map((refusal, seat) => {
      if (dice === 'real' && players[seat]?.level) return t.setup.computerNeedsAppDice();
      return refusal && refusalSentence(refusal);
    }),
  );
  const freeSeat = $derived(players.findIndex(({ name, level }) => !level && isBlank(name)));
  const full = $derived(players.length >= MAX_PLAYERS);
  const offered = $derived(
    knownNames.filter((known) => !players.some(({ name }) => nameKey(name) === nameKey(known))),
  );

  function change(part: Partial<Draft>): void {
    setup = { ...setup, ...part };
  }

  function giveHeadStarts(headStarts: readonly (number | undefined)[]): void {
    change({ players: players.map((row, seat) => ({ ...row, headStart: headStarts[seat] })) });
  }

  function chooseGame(chosen: GameId): void {
    // What is fair in Triple would decide a game of one column.
    if (hasManyColumns(RULESETS[chosen]) !== hasManyColumns(inForce)) giveHeadStarts([]);
    change({ rules: rulesetOf(chosen, rules !== game) });
  }

  /** Replaces some seats with others, and puts the focus in the row concerned. */
  async function reseat(from: number, count: number, added: Row[], focus = ''): Promise<void> {
    change({ players: [...players.slice(0, from), ...added, ...players.slice(from + count)] });
    await tick();
    const row = list.children[from] ?? list.lastElementChild;
    if (focus) row?.querySelector<HTMLElement>(focus)?.focus();
  }

  function start(): void {
    const invalid = list.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) return invalid.focus();
    onstart(choice, houseRules);
  }
</script>

<section class="stack">
  <h2>{t.setup.players()}</h2>
  <ol class="stack plain-list" bind:this={list}>
    {#each players as player, seat (player.key)}
      <SeatRow
        {seat}
        {player}
        rules={inForce}
        placeholder={playerName(named[seat]?.name ?? '')}
        error={errors[seat]}
        alone={players.length === 1}
        onchange={(changed) => reseat(seat, 1, [{ ...player, ...changed }])}
        onraise={() => reseat(seat - 1, 2, players.slice(seat - 1, seat + 1).reverse(), 'button')}
        onremove={() => reseat(seat, 1, [], 'button:last-child')}
      />
    {/each}
  </ol>
  {#if offered.length > 0 && (freeSeat >= 0 || !full)}
    <div class="row">
      {#each offered.slice(0, MAX_PLAYERS) as name (name)}
        <button
          class="known clipped"
          aria-label={t.setup.seat({ name })}
          onclick={() => reseat(freeSeat < 0 ? players.length : freeSeat, 1, [newRow(name)])}
        >
          + <bdi>{name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    <button
      class="button"
      disabled={full}
      onclick={() => reseat(players.length, 0, [newRow('')], 'input')}
    >
      {t.setup.addPlayer()}
    </button>
    <button
      class="button"
      disabled={full || dice === 'real'}
      onclick={() => reseat(players.length, 0, [newRow('', 'medium')])}
    >
      {t.setup.addComputer()}
    </button>
  </div>
</section>

<section class="stack">
  <GameChoice {game} onchange={chooseGame} />
  <Choice
    legend={t.setup.dice()}
    options={DICE_KINDS.map((value) => ({
      value,
      label: t.diceKinds[value](),
      note: t.setup.diceNotes[value](),
    }))}
    chosen={dice}
    onchange={(kind) => change({ dice: kind })}
  />
  <HouseRulesLine
    ruleset={rules}
    house={houseRules[game] ?? {}}
    onchange={(chosen) => (houseRules = { ...houseRules, [game]: chosen })}
  />
  {#if players.length > 1}
    <HeadStartLine players={named} rules={inForce} onchange={giveHeadStarts} />
  {/if}
  <Folded title={t.setup.more()} open={unusual}>
    {#if !house?.secondFive}<JokersToggle
        {rules}
        onchange={(jokers) => change({ rules: rulesetOf(game, jokers) })}
      />{/if}
    <Toggle
      label={t.setup.allowHints()}
      note={t.setup.hintsNote()}
      checked={setup.hints}
      onchange={(hints) => change({ hints })}
    />
  </Folded>
</section>

<footer>
  <Reminder setup={choice} /><button class="button primary" onclick={start}>
    {t.setup.start()}
  </button>
</footer>

<style>
  ol {
    gap: 8px;
  }

  .known {
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 14px;
    border-radius: 22px;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: grid;
    gap: 4px;
    margin: -8px calc(-1 * var(--gutter)) calc(-1 * var(--gutter) - env(safe-area-inset-bottom));
    padding: 6px var(--gutter) calc(10px + env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: 0 -6px 10px -4px #0004;
    font-size: 1.1875rem;
  }

  /* The page's scroll padding clears Start, but not the line above it. */
  section :global(:is(input, select, button, summary)) {
    scroll-margin-bottom: 1.5rem;
  }

  /* With the keyboard up, the footer would cover the name that is being typed. */
  @media (max-height: 22rem) {
    footer {
      position: static;
    }
  }
</style>

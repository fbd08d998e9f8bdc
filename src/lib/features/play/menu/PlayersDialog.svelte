<script lang="ts">
  import { t } from '$lib/i18n';
  import { playerName } from '$lib/i18n/player-names';
  import type { Command } from '$lib/rules/game/decide';
  import { isOver, isPerson, type Level } from '$lib/rules/game/game';
  import { canBeRemoved } from '$lib/rules/game/validity';
  import { cleanName, isBlank, nameKey } from '$lib/rules/players/names';
  import { playerHue } from '$lib/ui/colours';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { sessionRefusalSentence } from '../speech/sentences';
  import StandInChoice from './StandInChoice.svelte';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';

  const { view }: { view: GameView } = $props();
  const { game } = $derived(view);
  const id = $props.id();
  const over = $derived(isOver(game));

  /** The row of the field for a new player; the others are numbered by seat. */
  const JOINER = -1;

  let refusal: { row: number; text: string; swapWith?: number } | null = $state(null);
  let joiner = $state('');

  // What is typed is kept here and sent to `session`, since Back takes the fields away at once.
  const { session, notify } = untrack(() => view);
  const typed = new SvelteMap<number, string>();
  let renaming = Promise.resolve(true);

  async function send(row: number, command: Command): Promise<boolean> {
    const sent = await session.send(command);
    refusal = sent.ok ? null : { row, text: sessionRefusalSentence(sent.error) };
    return sent.ok;
  }

  /** The other seat whose name has been typed in this one's field; -1 if there is none. */
  const ownerOfTyped = (seat: number): number =>
    view.game.seats.findIndex(
      ({ name }, at) => at !== seat && nameKey(playerName(name)) === nameKey(typed.get(seat) ?? ''),
    );

  async function swap(seat: number, other: number): Promise<boolean> {
    const sent = await send(seat, { type: 'swap-names', seat, other });
    if (sent) for (const row of [seat, other]) typed.delete(row);
    return sent;
  }

  async function sendTyped(seat: number): Promise<boolean> {
    const [name, own] = [typed.get(seat), view.game.seats[seat]];
    if (name === undefined || !own) return true;
    if (cleanName(name) === playerName(own.name)) {
      typed.delete(seat);
      return true;
    }
    const other = ownerOfTyped(seat);
    const owner = view.game.seats[other];
    if (!owner) {
      const sent = await send(seat, { type: 'rename', seat, name });
      if (sent && typed.get(seat) === name) typed.delete(seat);
      return sent;
    }
    const alike = isPerson(own) === isPerson(owner);
    if (alike && ownerOfTyped(other) === seat) return swap(seat, other);
    const text = sessionRefusalSentence({ code: 'nameTaken', name: owner.name });
    refusal = { row: seat, text, swapWith: alike ? other : undefined };
    return false;
  }

  /** One at a time, or leaving a field by a tap on Done would swap two names twice. */
  const rename = (seat: number): Promise<boolean> =>
    (renaming = renaming.then(() => sendTyped(seat)));

  /** A tap need not take the focus from a field, so every way out sends what is typed. */
  async function renameAll(): Promise<boolean> {
    let all = true;
    for (const seat of [...typed.keys()]) all &&= await rename(seat);
    return all;
  }

  async function finish(): Promise<void> {
    if (!(await renameAll())) return;
    if (isBlank(joiner)) view.close();
    else await join();
  }

  async function onclose(): Promise<void> {
    view.close();
    if (!(await renameAll()) && refusal) notify(refusal.text);
  }

  async function join(): Promise<void> {
    if (await send(JOINER, { type: 'join', name: joiner })) await onclose();
  }

  async function remove(seat: number): Promise<void> {
    typed.delete(seat);
    // The seats after it move up, so nothing may stay typed for them.
    if (await renameAll()) await send(seat, { type: 'remove', seat });
  }

  /** Reopening a finished game is asked about first, in a dialog of its own. */
  async function seatAgain(command: Command & { seat: number }): Promise<void> {
    if (!over) return void send(command.seat, command);
    await onclose();
    await view.send(command);
  }

  function letStandIn(seat: number, level: Level): void {
    // The button that was pressed is about to go.
    document.getElementById(`${id}-${seat}`)?.focus();
    void seatAgain({ type: 'stand-in', seat, level });
  }
</script>

{#snippet refusalAt(row: number)}
  {#if refusal?.row === row}
    {const { text, swapWith } = $derived(refusal)}
    <p class="error" role="alert" {id}>{text}</p>
    {#if swapWith !== undefined}
      <button class="button" onclick={() => swap(row, swapWith)}>{t.playersDialog.swap()}</button>
    {/if}
  {/if}
{/snippet}

<Dialog title={t.playersDialog.title()} {onclose}>
  <p class="note">
    {t.playersDialog.note()}
  </p>
  <div class="stack">
    {#each game.seats as { name, level, left, standIn }, seat (seat)}
      <div class="row player" style:--hue={playerHue(seat)}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          aria-label={t.playersDialog.nameOf({ name })}
          aria-invalid={refusal?.row === seat}
          aria-describedby={refusal?.row === seat ? id : undefined}
          bind:value={() => typed.get(seat) ?? playerName(name), (text) => typed.set(seat, text)}
          onchange={() => rename(seat)}
        />
        {#if canBeRemoved(game, seat)}
          <button
            class="button"
            aria-label={t.playersDialog.removeLabel({ name })}
            onclick={() => remove(seat)}
          >
            {t.playersDialog.remove()}
          </button>
        {:else if left || (!over && game.seats.length > 1)}
          {const away = $derived(left || standIn)}
          <button
            class="button"
            id="{id}-{seat}"
            aria-label={away
              ? t.playersDialog.comeBackLabel({ name })
              : t.playersDialog.leaveLabel({ name })}
            onclick={() =>
              away ? seatAgain({ type: 'return', seat }) : send(seat, { type: 'leave', seat })}
          >
            {away ? t.playersDialog.comeBack() : t.playersDialog.leave()}
          </button>
        {/if}
      </div>
      {#if standIn && !over}
        <p class="note">{t.playersDialog.standingIn({ name })}</p>
      {:else if left && !level && game.setup.dice === 'app'}
        <StandInChoice {name} onchoose={(chosen) => letStandIn(seat, chosen)} />
      {/if}
      {@render refusalAt(seat)}
    {/each}
  </div>
  {#if game.setup.dice === 'real' && !over}
    <div class="row">
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        aria-label={t.playersDialog.newPlayer()}
        aria-invalid={refusal?.row === JOINER}
        placeholder={t.playersDialog.newPlayer()}
        bind:value={joiner}
        onkeydown={({ key }) => key === 'Enter' && join()}
      />
      <button class="button" onclick={join}>{t.playersDialog.join()}</button>
    </div>
    {@render refusalAt(JOINER)}
    <p class="note">{t.playersDialog.joinNote()}</p>
  {/if}
  <button class="button primary" onclick={finish}>{t.playersDialog.done()}</button>
</Dialog>

<style>
  input {
    flex: 1 1 8rem;
    width: 0;
  }

  .player input {
    padding-inline: 14px;
    box-shadow: inset calc(6px * var(--rightwards)) 0 var(--player);
    font-weight: 700;
  }

  .row > .button {
    flex: none;
    min-width: 7.5rem;
  }
</style>

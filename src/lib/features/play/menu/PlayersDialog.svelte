<script lang="ts">
  import { t } from '$lib/i18n';
  import { playerName } from '$lib/i18n/player-names';
  import type { Command } from '$lib/rules/game/decide';
  import { isOver, seatAt } from '$lib/rules/game/game';
  import { cleanName, isBlank, nameKey } from '$lib/rules/players/names';
  import { playerHue } from '$lib/ui/colours';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { sessionRefusalSentence } from '../speech/sentences';

  const { view }: { view: GameView } = $props();
  const { game } = $derived(view);
  const onclose = $derived(view.close);
  const id = $props.id();
  const over = $derived(isOver(game));

  /** The row of the field for a new player; the others are numbered by seat. */
  const JOINER = -1;

  let refusal: { row: number; text: string; swapWith?: number } | null = $state(null);
  let joiner: HTMLInputElement | undefined = $state();

  async function send(row: number, command: Command): Promise<boolean> {
    const sent = await view.session.send(command);
    refusal = sent.ok ? null : { row, text: sessionRefusalSentence(sent.error) };
    return sent.ok;
  }

  let fields: HTMLElement;
  let renaming = Promise.resolve(true);

  const typedAt = (seat: number): string => fields.querySelectorAll('input')[seat]?.value ?? '';

  /** The other seat whose name has been typed in this one's field; -1 if there is none. */
  const ownerOfTyped = (seat: number): number =>
    game.seats.findIndex(
      ({ name }, at) => at !== seat && nameKey(playerName(name)) === nameKey(typedAt(seat)),
    );

  const swap = (seat: number, other: number): Promise<boolean> =>
    send(seat, { type: 'swap-names', seat, other });

  async function sendTyped(seat: number): Promise<boolean> {
    const name = typedAt(seat);
    if (cleanName(name) === playerName(seatAt(game, seat).name)) return true;
    const other = ownerOfTyped(seat);
    if (other >= 0 && ownerOfTyped(other) === seat) return swap(seat, other);
    const sent = await send(seat, { type: 'rename', seat, name });
    if (refusal && other >= 0) refusal.swapWith = other;
    return sent;
  }

  /** One at a time, or leaving a field by a tap on Done would swap two names twice. */
  const rename = (seat: number): Promise<boolean> =>
    (renaming = renaming.then(() => sendTyped(seat)));

  /** A tap on Done need not take the focus from a field, so it sends what is typed itself. */
  async function finish(): Promise<void> {
    for (const seat of game.seats.keys()) if (!(await rename(seat))) return;
    if (joiner && !isBlank(joiner.value)) await join();
    else onclose();
  }

  async function join(): Promise<void> {
    if (joiner && (await send(JOINER, { type: 'join', name: joiner.value }))) onclose();
  }

  function comeBack(seat: number): void {
    if (!over) return void send(seat, { type: 'return', seat });
    onclose();
    void view.send({ type: 'return', seat });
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
  <div class="stack" bind:this={fields}>
    {#each game.seats as { name, left }, seat (seat)}
      <div class="row player" style:--hue={playerHue(seat)}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          aria-label={t.playersDialog.nameOf({ name })}
          aria-invalid={refusal?.row === seat}
          aria-describedby={refusal?.row === seat ? id : undefined}
          value={playerName(name)}
          onchange={() => rename(seat)}
        />
        {#if game.undo?.event.type === 'join' && seat === game.seats.length - 1}
          <button
            class="button"
            aria-label={t.playersDialog.removeLabel({ name })}
            onclick={() => send(seat, { type: 'undo' })}
          >
            {t.playersDialog.remove()}
          </button>
        {:else if left || (!over && game.seats.length > 1)}
          <button
            class="button"
            aria-label={left
              ? t.playersDialog.comeBackLabel({ name })
              : t.playersDialog.leaveLabel({ name })}
            onclick={() => (left ? comeBack(seat) : send(seat, { type: 'leave', seat }))}
          >
            {left ? t.playersDialog.comeBack() : t.playersDialog.leave()}
          </button>
        {/if}
      </div>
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
        bind:this={joiner}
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
    flex: 0 1 7.5rem;
  }
</style>

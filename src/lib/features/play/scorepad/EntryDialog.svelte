<script lang="ts">
  import { t } from '$lib/i18n';
  import { boxName, cellName, refusalSentence } from '$lib/i18n/game-words';
  import { entryAt, sameCell, withEntry, type Entry } from '$lib/rules/card/card';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { whyClosed, worthOf } from '$lib/rules/card/offers';
  import type { OfferRefusal } from '$lib/rules/refusals';
  import { boxRule } from '$lib/rules/rulesets';
  import {
    cardAfter,
    cardWhenWritten,
    entryIn,
    extrasNoLongerAllowed,
    extrasNowAllowed,
    movedEntry,
    type SeatCell,
    type SeatEdit,
  } from '$lib/rules/card/scorepad';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Marked from '$lib/ui/Marked.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import MoveTargets from './MoveTargets.svelte';
  import ValueChoices from './ValueChoices.svelte';

  interface Props {
    game: Game;
    cell: SeatCell;
    onwrite: (entry: Entry, warning?: OfferRefusal) => void;
    oncorrect: (edits: readonly SeatEdit[], warning?: OfferRefusal) => void;
    onclose: () => void;
  }

  const { game, cell, onwrite, oncorrect, onclose }: Props = $props();
  const { rules } = $derived(game);
  const owner = $derived(seatAt(game, cell.seat));
  const { box, prize = 0 } = $derived(boxRule(rules, rules.fiveOfAKindBox));

  /** A roll to be scored afresh. With one cell at both ends, it stays where it is. */
  interface Move {
    readonly from: SeatCell;
    readonly to: SeatCell;
  }

  /** A correction is gathered step by step, and written only at the end. */
  type Step =
    | { kind: 'value' | 'target' }
    | { kind: 'swap'; edits: readonly SeatEdit[] }
    | { kind: 'moved-value'; edits: readonly SeatEdit[]; asking: Move; later: readonly Move[] }
    | { kind: 'keep-extra'; edits: readonly SeatEdit[]; removals: readonly SeatEdit[] }
    | {
        kind: 'add-extra';
        edits: readonly SeatEdit[];
        asking: SeatEdit;
        later: readonly SeatEdit[];
      };

  let step: Step = $state.raw({ kind: 'value' });
  let warning: OfferRefusal | undefined;

  /** A cell on another card is named with its owner. */
  function nameOf(at: SeatCell): string {
    const named = cellName(rules, at);
    if (at.seat === cell.seat) return named;
    return t.scorepad.cellOf({ name: seatAt(game, at.seat).name, cell: named });
  }

  const worthIn = (at: SeatCell, entry: Entry | null): number =>
    entry ? worthOf({ ...at, ...entry }) : 0;

  const onEveryCard = (find: typeof extrasNowAllowed, edits: readonly SeatEdit[]): SeatEdit[] =>
    game.seats.flatMap(({ card }, seat) => {
      const own = edits.filter((edit) => edit.seat === seat);
      return find(card, own).map((edit) => ({ ...edit, seat }));
    });

  /** Only the players know whether each five of a kind came after the one that opens the bonus. */
  function offerExtras(edits: readonly SeatEdit[], extras: readonly SeatEdit[]): void {
    const [asking, ...later] = extras;
    if (asking) step = { kind: 'add-extra', edits, asking, later };
    else oncorrect(edits, warning);
  }

  function proceed(edits: readonly SeatEdit[], unknown: readonly Move[] = []): void {
    const [asking, ...later] = unknown;
    const removals = onEveryCard(extrasNoLongerAllowed, edits);
    if (asking) step = { kind: 'moved-value', edits, asking, later };
    else if (removals.length > 0) step = { kind: 'keep-extra', edits, removals };
    else offerExtras(edits, onEveryCard(extrasNowAllowed, edits));
  }

  function removeExtras(edits: readonly SeatEdit[], removals: readonly SeatEdit[]): void {
    const unknown = removals.filter(({ entry }) => !entry).map((at) => ({ from: at, to: at }));
    proceed([...edits, ...removals.filter(({ entry }) => entry)], unknown);
  }

  function choose(entry: Entry, refusal?: OfferRefusal): void {
    warning = refusal;
    const old = entryIn(game, cell);
    if (step.kind === 'moved-value') {
      proceed([...step.edits, { ...step.asking.to, entry }], step.later);
    } else if (!old) onwrite(entry, refusal);
    else if (entry === old) onclose();
    else proceed([{ ...cell, entry }]);
  }

  /** Moves the entry. Whatever the target held goes the other way. */
  function moveTo(target: SeatCell): void {
    if (target.seat === cell.seat && sameCell(target, cell)) return;
    const edits: SeatEdit[] = [];
    const unknown: Move[] = [];
    for (const move of [
      { from: cell, to: target },
      { from: target, to: cell },
    ]) {
      const entry = movedEntry(game, move.from, move.to);
      if (entry || !entryIn(game, move.from)) edits.push({ ...move.to, entry });
      else unknown.push(move);
    }
    // A swap scores both rolls afresh, which no box has shown beforehand.
    if (edits.filter(({ entry }) => entry).length > 1) step = { kind: 'swap', edits };
    else proceed(edits, unknown);
  }
</script>

{#snippet changes(edits: readonly SeatEdit[])}
  {#each edits.filter(({ entry }) => entry) as edit (edit)}
    {const before = $derived(worthIn(edit, entryIn(game, edit)))}
    {const after = $derived(worthIn(edit, edit.entry))}
    <p><Marked text={t.scorepad.goesFromTo({ cell: nameOf(edit), before, after })} /></p>
  {/each}
{/snippet}

{#if step.kind === 'value'}
  {const closed = $derived(whyClosed(owner.card, cell))}
  <Dialog title={t.scorepad.entryTitle({ name: owner.name, cell: nameOf(cell) })} {onclose}>
    {#if closed}<p class="note">{refusalSentence(closed)}</p>{/if}
    <ValueChoices card={cardWhenWritten(owner, cell)} {cell} onchoose={choose} />
    {#if entryIn(game, cell)}
      <div class="row">
        <button class="button danger" onclick={() => proceed([{ ...cell, entry: null }])}>
          {t.scorepad.clearBox()}
        </button>
        <button class="button" onclick={() => (step = { kind: 'target' })}>
          {t.scorepad.move()}
        </button>
      </div>
    {/if}
  </Dialog>
{:else if step.kind === 'target'}
  <Dialog title={t.scorepad.moveTo({ cell: nameOf(cell) })} {onclose}>
    <MoveTargets {game} from={cell} onchoose={moveTo} />
  </Dialog>
{:else if step.kind === 'swap'}
  {const { edits } = $derived(step)}
  <Confirm
    title={t.scorepad.swapQuestion()}
    action={t.scorepad.swap()}
    onconfirm={() => proceed(edits)}
    {onclose}
  >
    {@render changes(edits)}
  </Confirm>
{:else if step.kind === 'moved-value'}
  {#key step}
    {const { from, to } = $derived(step.asking)}
    {const moved = $derived(from !== to)}
    {const extra = $derived(moved && entryIn(game, from)?.extra)}
    <Dialog title={t.scorepad.movedValueQuestion({ cell: nameOf(to) })} {onclose}>
      <p>
        {t.scorepad.movedRoll({ points: worthIn(from, entryIn(game, from)), cell: nameOf(from) })}
        {#if moved && entryIn(game, to)}{t.scorepad.rollsSwap()}{/if}
      </p>
      {@render changes(step.edits)}
      {#if extra}<p>{t.scorepad.extraStays({ extra })}</p>{/if}
      <ValueChoices
        card={withEntry(cardAfter(game, to.seat, step.edits), to, null)}
        cell={to}
        onchoose={choose}
      />
    </Dialog>
  {/key}
{:else if step.kind === 'keep-extra'}
  {const { edits, removals } = $derived(step)}
  {const extras = $derived(onEveryCard(extrasNowAllowed, edits))}
  <Dialog title={t.scorepad.keepExtraQuestion()} {onclose}>
    <p>{t.scorepad.takesAway({ box: boxName(box), prize })}</p>
    <ul>
      {#each removals as removal (removal)}
        {const extra = $derived(entryAt(cardAfter(game, removal.seat, edits), removal)?.extra ?? 0)}
        <li><Marked text={t.scorepad.extraIn({ cell: nameOf(removal), extra })} /></li>
      {/each}
    </ul>
    <div class="row">
      <button class="button" onclick={() => offerExtras(edits, extras)}>
        {t.scorepad.keepExtra()}
      </button>
      <button class="button" onclick={() => removeExtras(edits, removals)}>
        {t.scorepad.removeExtra()}
      </button>
    </div>
  </Dialog>
{:else if step.kind === 'add-extra'}
  {#key step}
    {const { edits, asking, later } = $derived(step)}
    <Dialog title={t.scorepad.addExtraQuestion()} {onclose}>
      <p>{t.scorepad.earnsIfLater({ box: boxName(box), prize })}</p>
      <p>
        <Marked
          text={t.scorepad.extraIn({ cell: nameOf(asking), extra: asking.entry?.extra ?? 0 })}
        />
      </p>
      {@render changes([asking])}
      <div class="row">
        <button class="button" onclick={() => offerExtras(edits, later)}>
          {t.scorepad.noExtra()}
        </button>
        <button class="button" onclick={() => offerExtras([...edits, asking], later)}>
          {t.scorepad.addExtra()}
        </button>
      </div>
    </Dialog>
  {/key}
{/if}

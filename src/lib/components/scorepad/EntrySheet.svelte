<script lang="ts">
  import {
    cellName,
    entryAt,
    sameCell,
    withEntry,
    type Card,
    type Cell,
    type Entry,
  } from '$lib/rules/card';
  import { withEdits, type Edit } from '$lib/rules/events';
  import type { RulesetId } from '$lib/rules/rulesets';
  import { extrasLosingGround, movedEntry } from '$lib/rules/scorepad';
  import ScoreCard from '../card/ScoreCard.svelte';
  import Sheet from '../Sheet.svelte';
  import ValueChoices from './ValueChoices.svelte';

  interface Props {
    rules: RulesetId;
    name: string;
    card: Card;
    cell: Cell;
    onwrite: (entry: Entry, warning?: string) => void;
    oncorrect: (edits: readonly Edit[], warning?: string) => void;
    onclose: () => void;
  }

  const { rules, name, card, cell, onwrite, oncorrect, onclose }: Props = $props();

  /** A correction is gathered step by step, and written as one event. */
  type Step =
    | { kind: 'value' | 'target' }
    | { kind: 'moved-value'; edits: readonly Edit[]; asking: Cell; later: readonly Cell[] }
    | { kind: 'ground'; edits: readonly Edit[]; removals: readonly Edit[] };

  let step: Step = $state.raw({ kind: 'value' });
  let warning: string | undefined;

  function proceed(edits: readonly Edit[], unknown: readonly Cell[] = []): void {
    const [asking, ...later] = unknown;
    const removals = extrasLosingGround(rules, card, edits);
    if (asking) step = { kind: 'moved-value', edits, asking, later };
    else if (removals.length > 0) step = { kind: 'ground', edits, removals };
    else oncorrect(edits, warning);
  }

  function choose(entry: Entry, objection?: string): void {
    warning = objection;
    const old = entryAt(card, cell);
    if (step.kind === 'moved-value')
      proceed([...step.edits, { ...step.asking, entry }], step.later);
    else if (!old) onwrite(entry, objection);
    else if (entry === old) onclose();
    else proceed([{ ...cell, entry }]);
  }

  /** Moves the entry. Whatever the target held takes its place. */
  function moveTo(target: Cell): void {
    if (sameCell(target, cell)) return;
    const swap = !!entryAt(card, target);
    const edits: Edit[] = [
      { ...target, entry: movedEntry(rules, card, cell, target) },
      { ...cell, entry: movedEntry(rules, card, target, cell) },
    ];
    const unknown = edits.filter(({ entry }, at) => !entry && (at === 0 || swap));
    proceed(
      edits.filter((edit) => !unknown.includes(edit)),
      unknown.map(({ box, column }) => ({ box, column })),
    );
  }
</script>

{#if step.kind === 'value'}
  <Sheet title="{name}: {cellName(card, cell)}" {onclose}>
    <ValueChoices {rules} {card} {cell} onchoose={choose} />
    {#if entryAt(card, cell)}
      <div class="row">
        <button class="button danger" onclick={() => proceed([{ ...cell, entry: null }])}>
          Clear box
        </button>
        <button class="button" onclick={() => (step = { kind: 'target' })}>Move…</button>
      </div>
    {/if}
  </Sheet>
{:else if step.kind === 'target'}
  <Sheet title="Move {cellName(card, cell)} to…" {onclose}>
    <p class="note">Choose a filled box to swap the two.</p>
    <div class="targets"><ScoreCard {card} editable picked={cell} ontap={moveTo} /></div>
  </Sheet>
{:else if step.kind === 'moved-value'}
  {#key step}
    <Sheet title="What does it score in {cellName(card, step.asking)}?" {onclose}>
      <ValueChoices
        {rules}
        card={withEntry(withEdits(card, step.edits), step.asking, null)}
        cell={step.asking}
        onchoose={choose}
      />
    </Sheet>
  {/key}
{:else if step.kind === 'ground'}
  {const { edits, removals } = $derived(step)}
  <Sheet title="Keep the extra bonus?" {onclose}>
    <p>This takes away the Yahtzee of 50 that earned an extra bonus in:</p>
    <ul>
      {#each removals as removal (cellName(card, removal))}
        <li>{cellName(card, removal)}: <b>{entryAt(withEdits(card, edits), removal)?.extra}</b></li>
      {/each}
    </ul>
    <div class="row">
      <button class="button" onclick={() => oncorrect(edits, warning)}>Keep the bonus</button>
      <button class="button" onclick={() => oncorrect([...edits, ...removals], warning)}>
        Remove the bonus
      </button>
    </div>
  </Sheet>
{/if}

<style>
  .targets {
    --room: 21rem;
    height: var(--room);
    margin: 0 calc(-1 * var(--gutter));
    overflow: hidden auto;
    container: short-card / size;
  }
</style>

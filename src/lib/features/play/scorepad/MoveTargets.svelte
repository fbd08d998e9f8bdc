<script lang="ts">
  import { t } from '$lib/i18n';
  import { cellsOf, isOpen, type Cell } from '$lib/rules/card/card';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import type { Offer } from '$lib/rules/card/offers';
  import { movedEntry, type SeatCell } from '$lib/rules/card/scorepad';
  import ScoreCard from '$lib/ui/scorecard/ScoreCard.svelte';

  const { game, from, onchoose }: { game: Game; from: SeatCell; onchoose: (to: SeatCell) => void } =
    $props();

  let seat = $derived(from.seat);
  const card = $derived(seatAt(game, seat).card);

  const previews = $derived(
    cellsOf(card).flatMap((cell): Offer[] => {
      const entry = isOpen(card, cell) && movedEntry(game, from, { seat, ...cell });
      const dice = (entry && entry.dice) || [];
      return entry ? [{ ...cell, ...entry, dice, joker: false, refusal: undefined }] : [];
    }),
  );
</script>

<section>
  <header class="stack">
    {#if game.seats.length > 1}
      <select class="field" aria-label={t.scorepad.card()} bind:value={seat}>
        {#each game.seats as { name }, at (at)}
          <option value={at}>{t.card.of({ name })}</option>
        {/each}
      </select>
    {/if}
    <p class="note">{t.scorepad.tapTarget()}</p>
  </header>
  <div>
    <ScoreCard
      {card}
      editable
      offers={previews}
      picked={seat === from.seat ? from : null}
      ontap={(cell: Cell) => onchoose({ seat, ...cell })}
    />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  select {
    font-weight: 700;
    text-overflow: ellipsis;
  }

  div {
    --room: 21rem;
    height: var(--room);
    margin: -8px calc(-1 * var(--gutter)) 0;
    overflow: hidden auto;
    container: short-card / size;
  }

  /* A phone on its side. */
  @container (width > 32rem) {
    section {
      grid-template-columns: 10rem minmax(0, 1fr);
    }

    div {
      --room: 16.75rem;
      --least-row: 35px;
      margin: -8px calc(-1 * var(--gutter)) calc(-1 * var(--gap)) 0;
    }
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { listedDate } from '$lib/features/challenge/daily/listed-date';
  import InColour from '$lib/features/records/InColour.svelte';
  import { t } from '$lib/i18n';
  import { formatDate, formatList } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { rulesName } from '$lib/i18n/house-words';
  import { isolatedName } from '$lib/i18n/player-names';
  import { fullRounds } from '$lib/rules/rulesets';
  import { rulesFor } from '$lib/rules/house';
  import { copyNumbers } from '$lib/state/copies';
  import { finalTotal, type Summary } from '$lib/state/games';

  const { game, onopen }: { game: Summary; onopen: () => void } = $props();

  const ranked = $derived(
    game.seats
      .map((seat) => ({ ...seat, total: finalTotal(seat) }))
      .sort((a, b) => (a.place ?? 99) - (b.place ?? 99)),
  );
  const winners = $derived(ranked.filter(({ place }) => place === 1));
  const others = $derived(ranked.slice(winners.length));
  const headline = $derived.by(() => {
    const names = winners.map(({ name }) => name);
    if (names.length > 1) return t.history.tied({ names: formatList(names.map(isolatedName)) });
    const [name = ''] = names;
    return ranked.length > 1 ? t.history.won({ name }) : isolatedName(name);
  });
  const copy = $derived($copyNumbers.get(game.id));
  const facts = $derived(
    [
      formatDate(listedDate(game.challenge, game.finishedAt ?? 0)),
      game.challenge?.date ? t.history.daily() : rulesName(rulesFor(game)),
      game.challenge?.practice && t.history.practice(),
      game.dice === 'real' && t.history.realDice(),
      game.lastRound < fullRounds(rulesFor(game)) && t.history.finishedEarly(),
      game.seats.some(({ headStart }) => headStart) && t.history.withHeadStart(),
      game.seats.some(({ takenOver }) => takenOver) && t.history.takenOver(),
      game.seats.some(({ hinted }) => hinted) && t.history.withHints(),
      game.seats.some(({ housePoints }) => housePoints) && t.housePoints.mark(),
      copy && t.copies.mark(copy),
    ].filter(Boolean),
  );
</script>

<a href={address.game(game.id)} data-game={game.id} onclick={onopen}>
  <span class="words">
    {#if winners[0] && winners.length === 1}
      <InColour name={winners[0].name}><b>{headline}</b></InColour>
    {:else}
      <b>{headline}</b>
    {/if}
    {#if others.length > 0}
      <span class="others">
        {formatList(
          others.map((seat) => t.history[seat.housePoints ? 'markedTotal' : 'total'](seat)),
          'commas',
        )}
      </span>
    {/if}
    <span class="note">{facts.join(' · ')}</span>
  </span>
  <b class="total">
    {winners[0] &&
      totalText({ ...winners[0], housePoints: winners.some((seat) => seat.housePoints) })}
  </b>
</a>

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap);
    align-items: center;
    min-height: var(--row);
    padding: 4px 0;
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    flex: 1 1 8rem;
    grid-template-columns: minmax(0, 1fr);
  }

  .others {
    overflow: hidden;
    font-size: var(--small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .total {
    font-size: 1.25rem;
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { listedDate } from '$lib/features/challenge/daily/listed-date';
  import { t } from '$lib/i18n';
  import { formatDate, formatFacts } from '$lib/i18n/formats';
  import { totalText } from '$lib/i18n/game-words';
  import { rulesName } from '$lib/i18n/house-words';
  import { rulesFor } from '$lib/rules/house';
  import { copyNumbers } from '$lib/state/copies';
  import type { Summary } from '$lib/state/games';
  import { playerHue, seatHues } from '$lib/ui/colours';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';

  const { game, primary = false }: { game: Summary; primary?: boolean } = $props();
  const copy = $derived($copyNumbers.get(game.id));
  const facts = $derived(
    formatFacts([
      game.challenge?.date ? t.home.dailyDice() : rulesName(rulesFor(game)),
      game.dice === 'real' && t.home.realDice(),
      formatDate(listedDate(game.challenge, game.updatedAt)),
      game.seats.some(({ housePoints, left }) => housePoints && !left) && t.housePoints.mark(),
      copy && t.copies.mark(copy),
    ]),
  );
</script>

<a class={['link-row', primary ? 'button primary' : 'panel']} href={address.game(game.id)}>
  <span class="words">
    <b>{t.home.continue({ round: game.round, rounds: game.lastRound })}</b>
    <span class="players" style={seatHues(game.seats)}>
      {#each game.seats as { name, total, headStart = 0, housePoints, left }, seat (seat)}
        {#if !left}
          <span class="player clipped" style:--hue={playerHue(seat)}>
            <PlayerName {name} />
            <b>{totalText({ total: total + headStart, housePoints })}</b>
          </span>{/if}
      {/each}
    </span>
    <span class="note">
      {facts}
    </span>
  </span>
  <Icon path={ONWARD} />
</a>

<style>
  a {
    padding-block: 6px;
  }

  .panel {
    border: 1.5px solid var(--accent);
  }

  .primary {
    padding-block: clamp(8px, 1.6vh, 14px);
  }

  .primary .words > b {
    font-size: 1.1875rem;
  }

  .primary :is(.player, .player b, .note) {
    color: inherit;
  }

  .primary .player {
    font-weight: 400;
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap);
  }

  .player {
    color: var(--player);
  }

  /* Set apart, or "Player 1" with 0 reads as one name. */
  .player b {
    color: var(--ink);
  }
</style>

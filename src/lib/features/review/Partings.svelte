<script lang="ts">
  import { rivalsOf } from '$lib/features/challenge/rivals/find-rivals';
  import { t } from '$lib/i18n';
  import { holdWords } from '$lib/i18n/advice-words';
  import { formatFacts, formatSigned } from '$lib/i18n/formats';
  import { cellName } from '$lib/i18n/game-words';
  import { playerName } from '$lib/i18n/player-names';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { rulesFor } from '$lib/rules/house';
  import { worthOf } from '$lib/rules/card/offers';
  import Choice from '$lib/ui/Choice.svelte';
  import RolledDice from '$lib/features/play/tray/RolledDice.svelte';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import { partingsOf, widest, type Way } from './partings';

  /** A game for one, beside a friend's card or the Expert's with the same dice. */
  const { game }: { game: Game } = $props();

  const FEW = 5;

  let chosen = $state(0);
  let all = $state(false);

  const setup = $derived(game.setup);
  const rivals = $derived(rivalsOf(setup));
  const rival = $derived($rivals.seats[chosen]);
  const partings = $derived(partingsOf(seatAt(game, 0).turns, rival?.turns ?? []));

  function wayWords({ move, turn }: Way): string {
    const scored = t.partings.scored({
      cell: cellName(rulesFor(setup), turn),
      points: worthOf(turn),
    });
    return formatFacts(['keep' in move && holdWords(move.keep), scored]);
  }
</script>

{#if rival}
  <section class="panel stack">
    <h2>{t.partings.title()}</h2>
    {#if $rivals.seats.length > 1}
      <Choice
        legend={t.partings.compareWith()}
        options={$rivals.seats.map(({ name }, value) => ({ value, label: playerName(name) }))}
        {chosen}
        onchange={(value) => (chosen = value)}
      />
    {/if}
    <p class="note">
      {t.partings.count({ count: partings.length })}
      {#if !all && partings.length > FEW}{t.partings.widest()}{/if}
    </p>
    <ol class="plain-list" aria-label={t.partings.title()}>
      {#each all ? partings : widest(partings, FEW) as { round, dice, own, other, gain } (round)}
        <li>
          <div>
            <b>{t.review.round({ round })}</b>
            <RolledDice faces={dice} />
            <b class={['gain', { lost: gain < 0 }]}>{formatSigned(gain)}</b>
          </div>
          <dl>
            <dt>{t.challenge.outcome.you()}</dt>
            <dd>{wayWords(own)}</dd>
            <dt><PlayerName name={rival.name} /></dt>
            <dd>{wayWords(other)}</dd>
          </dl>
        </li>
      {/each}
    </ol>
    {#if partings.length > FEW}
      <button class="button" aria-expanded={all} onclick={() => (all = !all)}>
        {all ? t.partings.showFewer() : t.partings.showAll()}
      </button>
    {/if}
  </section>
{/if}

<style>
  li {
    --die: 20px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
  }

  .gain {
    margin-inline-start: auto;
    color: var(--accent);
  }

  .lost {
    color: var(--danger);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    gap: 2px 8px;
    margin: 4px 0 0;
    font-size: var(--small);
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 0;
  }
</style>

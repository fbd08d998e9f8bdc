<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { dayResults } from '$lib/features/challenge/daily/day-results';
  import { streakOf } from '$lib/features/challenge/daily/streak';
  import { today } from '$lib/features/challenge/daily/today';
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import Icon from '$lib/ui/Icon.svelte';
  import { CALENDAR, FLAME, TICK } from '$lib/ui/icons';
  import Tile from './Tile.svelte';

  const done = $derived($dayResults?.has($today));
  const streak = $derived($dayResults ? streakOf($dayResults, $today).current : 0);
  // The empty line keeps the note's room, so that nothing moves when it arrives.
  const note = $derived($dayResults ? (done ? t.home.dailyDone() : t.home.dailyToDo()) : '\u00a0');
</script>

<Tile href={address.daily()} icon={done ? TICK : CALENDAR} text={t.home.daily()} {note}>
  {#if streak > 0}
    <b role="img" aria-label={t.home.streak({ days: streak })}>
      <Icon path={FLAME} />{formatNumber(streak)}
    </b>
  {/if}
</Tile>

<style>
  b {
    position: absolute;
    inset-block-start: -7px;
    inset-inline-end: -4px;
    display: flex;
    align-items: center;
    padding-inline: 3px 7px;
    border-radius: 10px;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 13px;
  }

  b > :global(svg) {
    width: 15px;
    height: 15px;
  }
</style>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { playedDays } from '$lib/features/challenge/daily/played-days';
  import { streakOf } from '$lib/features/challenge/daily/streak';
  import { today } from '$lib/features/challenge/daily/today';
  import { t } from '$lib/i18n';
  import { CALENDAR } from '$lib/ui/icons';
  import Tile from './Tile.svelte';

  const streak = $derived($playedDays ? streakOf($playedDays, $today).current : 0);
</script>

<Tile
  href={address.daily()}
  icon={CALENDAR}
  text={t.home.daily()}
  note={streak > 0 ? t.home.streak({ days: streak }) : undefined}
/>

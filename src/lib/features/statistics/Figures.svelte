<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import { playerName } from '$lib/i18n/player-names';
  import FigureTable from '$lib/ui/charts/FigureTable.svelte';
  import BesideExpert from './BesideExpert.svelte';
  import Tiles from './Tiles.svelte';
  import TotalsTrend from './TotalsTrend.svelte';
  import type { Rules } from '$lib/rules/rulesets';
  import type { Statistics } from './statistics';
  import { totalsTrend } from './trends';
  import { EXPERT_AVERAGES } from '$lib/strategy/players/expert-averages';
  import GivenAway from './GivenAway.svelte';

  const { rules, statistics }: { rules: Rules; statistics: Statistics } = $props();
  const {
    games,
    contests,
    wins,
    fullCards,
    houseCards,
    practiceCards,
    best,
    averages,
    headToHead,
    trend,
  } = $derived(statistics);
  // The Expert's averages are those of the standard rules.
  const expert = $derived(rules.house ? undefined : EXPERT_AVERAGES[rules.id]);
</script>

<div class="stack">
  <Tiles
    figures={[
      [t.statistics.games(), formatNumber(games)],
      [t.statistics.wins(), contests ? t.statistics.winsOf({ wins, games: contests }) : '–'],
      [t.statistics.best(), best === null ? '–' : formatNumber(best)],
      [t.statistics.average(), averages ? formatNumber(averages.total) : '–'],
    ]}
  />
  {#if fullCards < games}
    <p class="note">
      {t.statistics.withoutFullCard({ count: games - fullCards })}
    </p>
  {/if}
  {#if houseCards > 0}
    <p class="note">{t.statistics.withoutHousePoints({ count: houseCards })}</p>
  {/if}
  {#if practiceCards > 0}
    <p class="note">{t.statistics.withoutPractice({ count: practiceCards })}</p>
  {/if}
</div>

{#if headToHead.length > 0}
  <section class="panel stack">
    <h2>{t.statistics.headToHead.title()}</h2>
    <FigureTable
      label={t.statistics.headToHead.title()}
      heads={[
        t.statistics.headToHead.against(),
        t.statistics.headToHead.won(),
        t.statistics.headToHead.tied(),
        t.statistics.headToHead.lost(),
      ]}
      rows={headToHead.map(({ name, won, tied, lost }) => [playerName(name), won, tied, lost])}
    />
  </section>
{/if}

{#if averages}
  <section class="panel stack">
    <h2>{t.statistics.trend.title()}</h2>
    {#if trend.length > 1}
      <TotalsTrend steps={totalsTrend(trend)} expert={expert?.total} />
    {:else}
      <p>{t.statistics.trend.tooFew()}</p>
    {/if}
  </section>
  <GivenAway results={trend.filter(({ game }) => game.dice === 'app')} />
  <BesideExpert {rules} own={averages} {expert} />
{/if}

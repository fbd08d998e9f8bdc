<script lang="ts">
  import { t } from '$lib/i18n';
  import { changeSettings, settings } from '$lib/state/settings';
  import Toggle from '$lib/ui/Toggle.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { hasLargeCard, withLargeCard } from '../large-card';
  import { untrack } from 'svelte';

  const { view }: { view: GameView } = $props();
  const { game } = $derived(view);

  const people = $derived(game.seats.filter(({ level }) => !level));
  const players = $derived([...people.map(({ name }) => name), ...$settings.knownNames]);
  // The person whose card was on show when the menu opened, though play may move on behind it.
  const viewed = untrack(() => game.seats[view.ownSeat]);
  const name = $derived(viewed && !viewed.level ? viewed.name : people[0]?.name);
</script>

{#if name}
  <Toggle
    label={t.card.largeFor({ name })}
    checked={hasLargeCard($settings, name)}
    onchange={(large) => changeSettings(withLargeCard($settings, { name, large, players }))}
  />
{/if}

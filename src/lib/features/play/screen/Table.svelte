<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { replaceScreen } from '$lib/platform/history';
  import { address } from '$lib/features/addresses';
  import { letComputersPlay } from '$lib/features/challenge/daily/computers';
  import { rivalsOf } from '$lib/features/challenge/rivals/find-rivals';
  import { seatAt } from '$lib/rules/game/game';
  import type { OpenGame, Session } from '$lib/state/session';
  import { settings } from '$lib/state/settings';
  import { seatHues } from '$lib/ui/colours';
  import Celebrations from '../celebrations/Celebrations.svelte';
  import GameOver from '../game-over/GameOver.svelte';
  import Keyboard from '../keyboard/Keyboard.svelte';
  import Announcer from '../speech/Announcer.svelte';
  import { createGameView } from '../view/game-view.svelte';
  import Dialogs from './Dialogs.svelte';
  import Playing from './Playing.svelte';

  /** Makes the view, and attaches what lasts through play and ending. The rest is in `Playing`. */
  const { session, opened }: { session: Session; opened: OpenGame } = $props();

  const view = untrack(() => createGameView(session, opened, settings));
  onMount(view.follow);

  const hues = $derived(seatHues(view.game.seats));

  const setup = $derived(view.game.setup);
  const ownName = $derived(view.game.seats[0]?.name);
  $effect(() => {
    const rivals = rivalsOf(setup, ownName);
    return untrack(() => rivals.subscribe(view.showRivals));
  });

  // A day's computers wait for the first roll, so that they cannot slow it. If they fail to load,
  // they try again at the end.
  const stage = $derived.by(() => {
    const { rolls, turns } = seatAt(view.game, 0);
    return view.ended ? 'ended' : rolls.length + turns.length > 0 ? 'rolled' : undefined;
  });
  $effect(() => {
    if (stage) void letComputersPlay(setup);
  });

  // Moves that had parted from the stored game are kept under a new id, which a reload must open.
  const firstId = view.id;
  $effect(() => {
    if (view.id !== firstId) void replaceScreen(address.game(view.id));
  });
</script>

<div style={hues}>
  {#if view.ended}<GameOver {view} />{:else}<Playing {view} />{/if}
  {#if view.dialog}<Dialogs {view} />{/if}
</div>
<Celebrations {view} />
<Keyboard {view} />
<Announcer {view} />

<style>
  div {
    display: contents;
  }
</style>

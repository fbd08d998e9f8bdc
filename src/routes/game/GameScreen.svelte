<script lang="ts">
  import { goto } from '$app/navigation';
  import Trouble from '$lib/components/Trouble.svelte';
  import { fiveOfAKindFace } from '$lib/rules/dice';
  import { isOver } from '$lib/rules/game';
  import { settings } from '$lib/stores/settings';
  import { openTable } from '$lib/stores/table';
  import { UNOPENED } from '$lib/stores/unopened';
  import { untrack } from 'svelte';
  import { keepFocus } from './focus';
  import { onGameKey } from './keyboard';
  import Playing from './Playing.svelte';

  const { id }: { id: string } = $props();
  const table = openTable(untrack(() => id));

  const session = $derived($table.session);
  const { speech } = table;
  const ended = $derived(session.status === 'ready' && isOver(session.game) && !$table.landing);

  let later: typeof import('./later') | undefined = $state.raw();
  let laterFailed = $state(false);

  const cannotGoOn = $derived(
    laterFailed &&
      session.status === 'ready' &&
      (ended || session.game.setup.dice === 'real' || !!session.game.seats[$table.mover]?.level),
  );

  // A first roll with app dice needs none of it; anything more fetches it, well before the end.
  const laterWanted = $derived.by(() => {
    if (session.status !== 'ready') return false;
    const { game, log } = session;
    const [first] = log;
    return (
      log.length > 1 ||
      game.setup.dice === 'real' ||
      game.seats.some(({ level }) => level) ||
      (first?.type === 'roll' && !!fiveOfAKindFace(first.dice)) ||
      $settings.sound ||
      $table.hinting ||
      !!$table.sheet
    );
  });

  async function fetchLater(): Promise<void> {
    later = await import('./later').catch(() => undefined);
    laterFailed = !later;
    if (later || !($table.sheet || $table.hinting)) return;
    table.show({ sheet: null, hinting: false });
    table.notify('That could not be loaded without the network. You can play on.');
  }

  $effect(() => {
    if (!later && laterWanted && $table) void fetchLater();
  });

  // Moves that had parted from the stored game are kept under a new id, which a reload must open.
  $effect(() => {
    if (session.status === 'ready' && session.id !== id) {
      void goto(`./game?id=${session.id}`, { replaceState: true });
    }
  });

  $effect(() => {
    void $table;
    const frame = requestAnimationFrame(keepFocus);
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    const onkeydown = (event: KeyboardEvent): void => onGameKey(event, table, $settings.shortcuts);
    addEventListener('keydown', onkeydown);
    return () => removeEventListener('keydown', onkeydown);
  });
</script>

<svelte:head><title>Game · Thrice</title></svelte:head>

{#if session.status === 'ready'}
  {#if cannotGoOn}
    <Trouble
      title="Part of Thrice is missing"
      text="It could not be loaded. Your game is kept: go online, and reload."
    />
  {:else if !ended}
    <Playing {table} {session} {later} />
  {:else if later}
    <later.Ending {table} {session} />
  {/if}
  {#if later}
    <later.Sheets {table} {session} />
    <later.Spectacle {table} />
  {/if}
{:else if session.status !== 'loading'}
  <Trouble title="This game cannot be opened" text={UNOPENED[session.status]} />
{/if}

<div class="unseen" aria-live="polite">
  {#each $speech as said (said)}<p>{said.text}</p>{/each}
</div>

<style>
  div {
    position: fixed;
    top: 0;
    contain: strict;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatSigned } from '$lib/i18n/formats';
  import type { HouseEntry } from '$lib/rules/card/card';
  import { seatAt } from '$lib/rules/game/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { sessionRefusalSentence } from '../speech/sentences';
  import HouseForm from './HouseForm.svelte';

  const { view, seat }: { view: GameView; seat: number } = $props();
  const { game } = $derived(view);

  const house = $derived(seatAt(game, seat).card.house);

  // Held as the entry, since another tab may change what stands at its index.
  let chosen: HouseEntry | undefined = $state.raw();
  const editing = $derived(house.find((entry) => entry === chosen));

  async function save(entry: HouseEntry | null): Promise<string | undefined> {
    const index = editing ? house.indexOf(editing) : house.length;
    const sent = await view.session.send({ type: 'house', seat, index, entry }, game);
    if (!sent.ok) return sessionRefusalSentence(sent.error);
    view.close();
    return undefined;
  }
</script>

<Dialog title={t.housePoints.title()} onclose={view.close}>
  {#if game.seats.length > 1}
    <select
      class="field"
      aria-label={t.housePoints.card()}
      disabled={!!editing}
      bind:value={() => seat, (other) => view.open({ kind: 'house', seat: other })}
    >
      {#each game.seats as { name }, at (at)}
        <option value={at}>{t.card.of({ name })}</option>
      {/each}
    </select>
  {/if}
  {#if house.length === 0}
    <p class="note">{t.housePoints.about()}</p>
  {:else if !editing}
    <ul class="plain-list" aria-label={t.housePoints.written()}>
      {#each house as entry (entry)}
        <li>
          <button
            aria-label={t.housePoints[entry.note ? 'entryWithNote' : 'entry'](entry)}
            onclick={() => (chosen = entry)}
          >
            <b>{formatSigned(entry.points)}</b>
            <span><bdi>{entry.note}</bdi></span>
            <Icon path={ONWARD} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#key editing}<HouseForm entry={editing} onsave={save} />{/key}
</Dialog>

<style>
  select {
    font-weight: 700;
    text-overflow: ellipsis;
  }

  button {
    display: flex;
    gap: var(--gap);
    align-items: center;
    width: 100%;
    min-height: var(--target);
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  b {
    flex: none;
    min-width: 2.5em;
  }

  span {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { settings } from '$lib/state/settings';
  import { advise } from '$lib/strategy/worker/client';
  import PlayerName from '$lib/ui/PlayerName.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { undoMove } from '../scorepad/entered-dice';
  import RolledDice from '../tray/RolledDice.svelte';
  import { coach } from './coach';

  /** Lies over the tabs, so that the boxes, the status line and the dice stay in view. */
  const { view }: { view: GameView } = $props();
  const { game } = $derived(view);

  const remark = untrack(() => coach(view, settings, advise));
  const people = $derived(game.seats.filter(({ level }) => !level).length);
</script>

{#if $remark && !view.hinting && !view.notice}
  {const { name, dice, praise, text, undo } = $derived($remark)}
  <div class="room">
    <section class={{ praise }} aria-label={t.coach.name()}>
      <p>
        <span class="about">
          {#if people > 1}<b><PlayerName {name} clipped /></b>{/if}
          <RolledDice faces={dice} />
        </span>
        {text}
      </p>
      {#if !praise && undo && undo === game.undo}
        <button onclick={() => undoMove(view)}>{t.coach.undo()}</button>
      {/if}
    </section>
  </div>
{/if}

<style>
  .room {
    z-index: 3;
    display: flex;
    grid-area: header;
    align-items: start;
    /* The menu's button stays clear. */
    margin-inline-end: var(--target);
    pointer-events: none;
    contain: size layout;
  }

  section {
    --die: 14px;
    --focus: var(--on-felt);
    display: flex;
    gap: 4px;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding-inline: 6px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    /* Dark in both looks, so that the dice stand out. */
    background: light-dark(var(--ink), var(--sunken));
    color: var(--on-felt);
    font-size: min(0.8125rem, 17px);
    font-weight: 600;
    line-height: 1.08;
  }

  .praise {
    border-color: var(--gold);
    background: var(--felt-light);
  }

  .about {
    display: inline-flex;
    gap: 4px;
    align-items: center;
    vertical-align: bottom;
  }

  b {
    display: flex;
    max-width: 5em;
    font-weight: 800;
  }

  p {
    flex: 1;
    min-width: 0;
  }

  button {
    flex: none;
    min-width: var(--target);
    min-height: var(--target);
    margin-block: -1px;
    font-size: 1.1em;
    font-weight: 800;
    text-decoration: underline;
    outline-offset: -3px;
    pointer-events: auto;
  }

  /* On its side, the tabs are too narrow for the remark, and the tray has room to spare. */
  @media (max-height: 520px) and (min-width: 560px) {
    .room {
      grid-area: tray;
      margin: 2px 4px;
    }
  }
</style>

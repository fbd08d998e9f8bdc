<script lang="ts">
  import { t } from '$lib/i18n';
  import { LEVELS, type Player } from '$lib/rules/game/game';
  import type { Rules } from '$lib/rules/rulesets';
  import { levelAverage } from '$lib/strategy/players/level-averages';
  import { playerHue } from '$lib/ui/colours';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE, UP } from '$lib/ui/icons';

  interface Props {
    seat: number;
    player: Player;
    rules: Rules;
    /** The name that a blank field will get. */
    placeholder: string;
    error: string | undefined;
    alone: boolean;
    onchange: (player: Player) => void;
    onraise: () => void;
    onremove: () => void;
  }

  const { seat, player, rules, placeholder, error, alone, onchange, onraise, onremove }: Props =
    $props();
  const id = $props.id();
  const number = $derived(seat + 1);
</script>

<li class="player" style:--hue={playerHue(seat)}>
  <input
    class="field"
    type="text"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    aria-label={t.setup.nameOfSeat({ number })}
    aria-invalid={!!error}
    aria-describedby={id}
    {placeholder}
    value={player.name}
    oninput={({ currentTarget }) => onchange({ ...player, name: currentTarget.value })}
  />
  <select
    class="field"
    aria-label={t.setup.whoPlays({ number })}
    bind:value={() => player.level, (level) => onchange({ ...player, level })}
  >
    <option value={null}>{t.setup.person()}</option>
    <optgroup label={t.setup.computer()}>
      {#each LEVELS as level (level)}
        <option value={level}>{t.levels[level]()}</option>
      {/each}
    </optgroup>
  </select>
  {#if !alone}
    <span>
      <button
        class="icon-button"
        aria-label={t.setup.moveUp({ number })}
        aria-disabled={seat === 0}
        onclick={() => seat > 0 && onraise()}
      >
        <Icon path={UP} />
      </button>
      <button class="icon-button" aria-label={t.setup.remove({ number })} onclick={onremove}>
        <Icon path={CLOSE} />
      </button>
    </span>
  {/if}
  <!-- The averages were measured under the standard rules. -->
  {#if player.level && !error && !rules.house}
    <p class="note">
      {t.setup.strength[player.level]({
        total: Math.round(levelAverage(rules, player.level) / 10) * 10,
      })}
    </p>{/if}
  <p class="error" {id} role={error && 'alert'}>{error}</p>
</li>

<style>
  li,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    align-items: center;
  }

  span {
    gap: 0;
    margin-inline: -6px -10px;
    color: var(--muted);
  }

  input {
    flex: 1 1 6rem;
    width: 0;
    box-shadow: inset calc(6px * var(--rightwards)) 0 var(--player);
    padding-inline: 14px;
    font-weight: 700;
    text-overflow: ellipsis;
  }

  input::placeholder {
    font-weight: 400;
  }

  select {
    padding-block: 0;
    padding-inline: 6px 2px;
  }

  [aria-disabled='true'] {
    opacity: 0.3;
  }

  p {
    width: 100%;
  }

  .note {
    margin-top: 4px;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import DieFace from '$lib/ui/dice/DieFace.svelte';

  /** `compact` makes room on a short screen. The children are the main buttons. */
  const { compact, children }: { compact: boolean; children: Snippet } = $props();
</script>

<header class={['felt', { compact }]}>
  <div class="name">
    <div class="dice">
      <DieFace face={1} solid /><DieFace face={2} solid /><DieFace face={3} solid />
    </div>
    <h1>{t.common.appName()}</h1>
    <p>{t.home.tagline()}</p>
  </div>
  <div class="buttons stack">{@render children()}</div>
</header>

<style>
  header {
    --above: clamp(20px, 7vh, 72px);
    --between: clamp(12px, 3.5vh, 32px);
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: var(--between);
    justify-content: center;
    padding: calc(var(--above) + env(safe-area-inset-top)) var(--gutter) var(--between);
    border-radius: 0 0 28px 28px;
    background: radial-gradient(circle at 50% 20%, var(--felt-light), var(--felt) 70%);
  }

  .name {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  .dice {
    --die: clamp(48px, 9vh, 76px);
    display: flex;
    direction: ltr;
    gap: calc(var(--die) / 5);
    margin-bottom: 10px;
    filter: drop-shadow(0 5px 4px #0006);
  }

  .dice > :global(:first-child) {
    rotate: -14deg;
    scale: 0.8;
    translate: 6px 8px;
  }

  .dice > :global(:nth-child(2)) {
    rotate: 4deg;
    scale: 0.92;
  }

  .dice > :global(:last-child) {
    --die-colour: var(--gold);
    rotate: 16deg;
    scale: 1.06;
    translate: 2px 2px;
  }

  h1 {
    font-size: min(2.75rem, 20vw);
    font-weight: 900;
    letter-spacing: -0.02em;
  }

  p {
    color: var(--on-felt-muted);
  }

  .buttons {
    gap: clamp(8px, 1.4vh, var(--gap));
  }

  header:not(.compact) .buttons > :global(.button) {
    min-height: 56px;
    font-size: 1.25rem;
  }

  header:not(.compact) {
    --above: clamp(20px, 30vh - 124px, 140px);
  }

  @media (max-height: 48rem) {
    .compact {
      --above: var(--between);
      --between: clamp(12px, 12vh - 56px, 32px);
    }

    .compact .name {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--gutter);
      align-items: center;
      justify-content: center;
    }

    .compact .dice {
      --die: 30px;
      margin-bottom: 4px;
    }

    .compact h1 {
      font-size: 2rem;
    }

    .compact p {
      display: none;
    }
  }
</style>

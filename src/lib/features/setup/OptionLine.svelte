<script lang="ts">
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What is in force, in a few words. */
    summary: string;
    /** Whether anything is. Then the line stands out, and its dialog offers to clear it. */
    active: boolean;
    clear: string;
    onclear: () => void;
    children: Snippet;
  }

  /** One line of the form, which opens its choices in a dialog. */
  const { title, summary, active, clear, onclear, children }: Props = $props();

  let open = $state(false);

  function finish(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else open = false;
  }

  function clearAndClose(): void {
    onclear();
    open = false;
  }
</script>

<button class={['line', { active }]} aria-haspopup="dialog" onclick={() => (open = true)}>
  <b>{title}</b>
  <span class="note">{summary}</span>
  <Icon path={ONWARD} />
</button>

{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <form class="stack" onsubmit={finish}>
      {@render children()}
      <div class="row done">
        {#if active}<button type="button" class="button" onclick={clearAndClose}>
            {clear}
          </button>{/if}
        <button class="button primary">{t.setup.done()}</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  .line {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 48px;
    padding-block: 6px;
    padding-inline: var(--gap) 6px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--raised);
    text-align: start;
  }

  /* Stays in view while the choices scroll. */
  .done {
    position: sticky;
    bottom: 0;
    margin: -8px calc(-1 * var(--gutter)) calc(-1 * var(--gutter) - env(safe-area-inset-bottom));
    padding: 8px var(--gutter) calc(var(--gap) + env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: 0 -6px 10px -6px #0003;
  }

  form :global(input) {
    scroll-margin-bottom: 5rem;
  }

  /* With the keyboard up, it would cover the number that is being typed. */
  @media (max-height: 22rem) {
    .done {
      position: static;
    }
  }

  .note {
    flex: 1 1 0;
    text-align: end;
  }

  .active {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .active .note {
    color: var(--accent);
    font-weight: 700;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { onMount, type Snippet } from 'svelte';
  import { closeOnBack } from './close-on-back';
  import Icon from './Icon.svelte';
  import { CLOSE } from './icons';

  interface Props {
    title: string;
    /** The sheet is open for as long as it is mounted: this asks its owner to remove it. */
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let pressedOutside = false;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement && !document.querySelector('dialog:modal')) {
        opener.focus({ preventScroll: true });
      }
    };
  });

  closeOnBack(() => onclose());
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === dialog)}
  onclick={(event) => pressedOutside && event.target === dialog && onclose()}
>
  <div class="stack">
    <header>
      <h2 {id}>{title}</h2>
      <button class="icon-button" aria-label={t.common.close()} onclick={onclose}>
        <Icon path={CLOSE} />
      </button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    --focus: var(--ink);
    width: 100%;
    max-width: 28rem;
    max-height: calc(100dvh - 12px - env(safe-area-inset-top));
    margin: auto auto 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 22px 22px 0 0;
    background: var(--paper);
    color: var(--ink);
    overscroll-behavior: contain;
    animation: rise 0.18s var(--glide);
  }

  dialog::backdrop {
    background: #0008;
  }

  .stack {
    container-type: inline-size;
    padding: 8px var(--gutter) calc(var(--gutter) + env(safe-area-inset-bottom));
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: 0 -6px;
    margin-inline: 0 -10px;
  }

  h2 {
    min-width: 0;
    font-size: 1.1875rem;
  }

  @media (min-width: 40rem) and (min-height: 36rem) {
    dialog {
      margin: auto;
      border-radius: 22px;
    }
  }

  @media (max-height: 26rem) {
    dialog {
      max-width: 40rem;
    }
  }

  /* Not by `translate`, which would carry the tap guard's cover away from the finger. */
  @keyframes rise {
    from {
      inset-block: 40px -40px;
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    danger?: boolean;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, danger = false, onconfirm, onclose, children }: Props = $props();

  // This button may open under the one that asked for it: two slow taps must not destroy anything.
  let armed = $state(false);
  setTimeout(() => (armed = true), 1000);
  const waiting = $derived(danger && !armed);
</script>

<Dialog {title} {onclose}>
  {@render children()}
  <div class="row">
    <button class="button" onclick={onclose}>{t.common.cancel()}</button>
    <button
      class={['button', { danger, primary: !danger }]}
      aria-disabled={waiting || undefined}
      onclick={() => waiting || onconfirm()}
    >
      {action}
    </button>
  </div>
</Dialog>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from './Sheet.svelte';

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
</script>

<Sheet {title} {onclose}>
  {@render children()}
  <div class="row">
    <button class="button" onclick={onclose}>Cancel</button>
    <button class={['button', { danger, primary: !danger }]} onclick={onconfirm}>
      {action}
    </button>
  </div>
</Sheet>

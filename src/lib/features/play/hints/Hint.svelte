<script lang="ts">
  import { t } from '$lib/i18n';
  import type { ComponentProps } from 'svelte';
  import type HintOverlay from './HintOverlay.svelte';

  /** A hint's panel and words load at the first hint, as the strategy that answers it does. */
  const props: ComponentProps<typeof HintOverlay> = $props();

  async function load(): Promise<typeof HintOverlay | undefined> {
    const { controller } = props;
    try {
      return (await import('./HintOverlay.svelte')).default;
    } catch {
      controller.show({ hinting: false });
      controller.notify(t.hints.failed({ failure: t.strategyFailure.notDownloaded() }));
      return undefined;
    }
  }

  const loading = load();
</script>

{#await loading then Overlay}<Overlay {...props} />{/await}

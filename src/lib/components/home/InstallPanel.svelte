<script lang="ts">
  interface Props {
    offline: 'preparing' | 'ready' | 'unavailable' | 'failed';
    /** On iOS the browser offers no button, so the steps are spelt out. */
    iosSteps: boolean;
    oninstall: (() => void) | undefined;
  }

  const { offline, iosSteps, oninstall }: Props = $props();

  const STATES = {
    preparing: 'Getting ready for offline use…',
    ready: '✓ Ready to play offline',
    unavailable: 'This copy cannot work offline: that needs HTTPS and service workers.',
    failed: 'Thrice could not be stored for offline use. Open it again when you are online.',
  };
</script>

<p class={['note', { ready: offline === 'ready' }]} role="status">{STATES[offline]}</p>
{#if oninstall}
  <button class="button" onclick={oninstall}>Install Thrice</button>
{:else if iosSteps && offline !== 'unavailable'}
  <section class="panel">
    <h2>Install on this device</h2>
    <p>
      Tap <b>Share</b>, then <b>Add to Home Screen</b>. Open the new icon once while online; after
      that it needs no network.
    </p>
  </section>
{/if}

<style>
  .note {
    text-align: center;
  }

  .ready {
    color: var(--accent);
    font-weight: 600;
  }
</style>

<script lang="ts" module>
  /** The camera that the player last switched to, for the next scan. */
  let chosen: string | undefined = $state();
</script>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { scanQrCodes, type CameraFailure } from '$lib/platform/camera';
  import { onMount, untrack } from 'svelte';

  interface Props {
    onread: (text: string) => Promise<void>;
    /** The camera is on for as long as this is mounted: this asks its owner to remove it. */
    onstop: (failure?: CameraFailure) => void;
  }

  const { onread, onstop }: Props = $props();

  let video: HTMLVideoElement;

  let other: string | undefined = $state();

  onMount(() => video.scrollIntoView({ block: 'center' }));

  $effect(() => {
    const scanning = new AbortController();
    const wish = { camera: chosen, onread, onother: (id?: string) => (other = id) };
    void untrack(() => scanQrCodes(video, scanning.signal, wish)).then((failure) => {
      if (!failure) return;
      onstop(failure);
      chosen = undefined;
    });
    return () => scanning.abort();
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && onstop()} />

<video bind:this={video} aria-label={t.challenge.open.camera()} muted playsinline></video>
{#if other}
  <button class="button" type="button" onclick={() => (chosen = other)}>
    {t.challenge.open.otherCamera()}
  </button>
{/if}

<style>
  video {
    width: min(100%, 45dvh);
    margin: auto;
    border-radius: var(--radius);
    background: #000;
    aspect-ratio: 1;
    object-fit: cover;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import QrCode from '$lib/ui/QrCode.svelte';

  /** One QR code, or several in turn. */
  const { texts }: { texts: readonly string[] } = $props();

  const TURN_MS = 1500;

  let turns = $state(0);
  let byHand = $state(false);

  const shown = $derived(turns % texts.length);

  $effect(() => {
    if (texts.length < 2 || byHand) return;
    const timer = setInterval(() => turns++, TURN_MS);
    return () => clearInterval(timer);
  });

  function next(): void {
    byHand = true;
    turns++;
  }
</script>

{#each texts as text, at (text)}
  <div class="code" hidden={at !== shown}>
    <QrCode {text} label={t.challenge.send.qrCode()} />
  </div>
{/each}
{#if texts.length > 1}
  <div class="turns">
    <p>{t.challenge.send.part({ number: shown + 1, count: texts.length })}</p>
    <button class="button" onclick={next}>{t.challenge.send.nextPart()}</button>
  </div>
{/if}

<style>
  .code:not([hidden]) {
    display: grid;
  }

  .turns {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: space-between;
    font-weight: 700;
  }
</style>

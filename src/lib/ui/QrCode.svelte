<script lang="ts">
  import { t } from '$lib/i18n';

  const { text, label }: { text: string; label: string } = $props();

  async function encode(content: string): Promise<boolean[][]> {
    const { encodeQR } = await import('qr');
    // Scanners need four clear modules all round.
    return encodeQR(content, 'raw', { border: 4, ecc: 'low' });
  }

  /** Dark on light in every theme. A forced dark mode repaints shapes, but not a canvas. */
  function draw(canvas: HTMLCanvasElement, rows: readonly boolean[][]): void {
    canvas.width = canvas.height = rows.length;
    const context = canvas.getContext('2d');
    if (!context) return;
    rows.forEach((row, y) =>
      row.forEach((dark, x) => {
        context.fillStyle = dark ? '#000' : '#fff';
        context.fillRect(x, y, 1, 1);
      }),
    );
  }
</script>

{#await encode(text)}
  <!-- Keeps the room, so that nothing moves when the code arrives. -->
  <div></div>
{:then rows}
  <div role="img" aria-label={label}>
    <canvas {@attach (canvas) => draw(canvas, rows)}></canvas>
  </div>
{:catch}
  <p class="error" role="alert">{t.ui.qrCodeFailed()}</p>
{/await}

<style>
  div {
    width: min(100%, 100dvh - 6rem);
    margin: auto;
    aspect-ratio: 1;
  }

  canvas {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    color-scheme: light only;
    image-rendering: pixelated;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { canDownload, download } from '$lib/platform/download';
  import { canShare, share } from '$lib/platform/sharing';
  import { cardTotal } from '$lib/rules/card/card';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { onMount } from 'svelte';
  import { drawCard } from './card-picture';

  interface Props {
    game: Game;
    seat: number;
    finishedAt: number;
  }

  const { game, seat, finishedAt }: Props = $props();
  const { name, card } = $derived(seatAt(game, seat));

  // Drawn before it is asked for, because a share sheet opens only straight after a tap.
  let picture: { file: File; url: string } | undefined = $state.raw();
  let failure = $state('');

  async function draw(): Promise<void> {
    const blob = await drawCard(game, seat, finishedAt);
    if (blob) {
      const file = new File([blob], `thrice-${cardTotal(card)}.png`, { type: blob.type });
      picture = { file, url: URL.createObjectURL(file) };
    } else failure = t.picture.cannotDraw();
  }

  onMount(() => {
    void draw();
    return () => picture && URL.revokeObjectURL(picture.url);
  });

  async function send(file: File): Promise<void> {
    const instead = canDownload() ? t.picture.notShared() : t.picture.holdToSave();
    failure = (await share({ files: [file] })) ? '' : instead;
  }
</script>

<div class="frame">
  {#if picture}
    <img src={picture.url} alt={t.picture.description({ name, total: cardTotal(card) })} />
  {:else if !failure}
    <p class="note">{t.picture.drawing()}</p>
  {/if}
</div>
{#if failure}<p class="error" role="alert">{failure}</p>{/if}
<div class="row">
  {#if picture}
    {const { file } = $derived(picture)}
    {const sharable = $derived(canShare({ files: [file] }))}
    {#if canDownload()}<button
        class={['button', { primary: !sharable }]}
        onclick={() => download(file)}
      >
        {t.picture.download()}
      </button>{:else if !sharable}<p class="note">{t.picture.holdToSave()}</p>{/if}
    {#if sharable}<button class="button primary" onclick={() => send(file)}>
        {t.picture.send()}
      </button>{/if}
  {/if}
</div>

<style>
  .frame {
    height: clamp(10rem, 100dvh - 15rem, 32rem);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    -webkit-touch-callout: default;
    filter: drop-shadow(0 2px 6px #0005);
  }

  .row {
    min-height: 48px;
  }
</style>

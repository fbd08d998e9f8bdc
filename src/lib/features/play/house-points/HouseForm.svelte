<script lang="ts">
  import { t } from '$lib/i18n';
  import { typedWholeNumber } from '$lib/platform/digits';
  import type { HouseEntry } from '$lib/rules/card/card';
  import Choice from '$lib/ui/Choice.svelte';

  interface Props {
    /** What is being corrected; undefined for new points. */
    entry: HouseEntry | undefined;
    /** Null removes the entry. Gives the reason if it was refused. */
    onsave: (entry: HouseEntry | null) => Promise<string | undefined>;
  }

  const { entry, onsave }: Props = $props();

  // A phone's number pad has no minus key.
  let sign = $derived(Math.sign(entry?.points ?? 1));
  let size = $derived(entry ? String(Math.abs(entry.points)) : '');
  let note = $derived(entry?.note ?? '');
  let refusal: string | undefined = $state();
  let saving = false;

  async function save(saved: HouseEntry | null): Promise<void> {
    if (saving) return;
    saving = true;
    refusal = await onsave(saved).finally(() => (saving = false));
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = typedWholeNumber(size) ?? 0;
    void save({ points: typed < 0 ? typed : sign * typed, note });
  }
</script>

<form class="stack" novalidate {onsubmit}>
  <Choice
    legend={t.housePoints.sign()}
    bare
    options={[
      { value: 1, label: t.housePoints.plus() },
      { value: -1, label: t.housePoints.minus() },
    ]}
    chosen={sign}
    onchange={(chosen) => (sign = chosen)}
  />
  <div class="row">
    <label>
      {t.housePoints.points()}
      <!-- A field of type number would drop Arabic digits in some browsers. -->
      <input class="field" inputmode="numeric" autocomplete="off" bind:value={size} />
    </label>
    <label class="wide">
      {t.housePoints.note()}
      <input class="field" dir="auto" autocomplete="off" bind:value={note} />
    </label>
  </div>
  {#if refusal}<p class="error" role="alert">{refusal}</p>{/if}
  <div class="row">
    {#if entry}
      <button type="button" class="button danger" onclick={() => save(null)}>
        {t.housePoints.remove()}
      </button>
    {/if}
    <button class="button primary">{entry ? t.housePoints.save() : t.housePoints.add()}</button>
  </div>
</form>

<style>
  label {
    display: grid;
    flex: 1 1 5rem;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-weight: 700;
  }

  .wide {
    flex: 4 1 10rem;
  }
</style>

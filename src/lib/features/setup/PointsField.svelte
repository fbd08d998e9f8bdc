<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import { typedWholeNumber } from '$lib/platform/digits';

  interface Props {
    label: string;
    note: string;
    least: number;
    most: number;
    /** What holds while the field is blank or wrong. */
    usual: number;
    value: number | undefined;
    onchange: (value: number | undefined) => void;
  }

  const { label, note, least, most, usual, value, onchange }: Props = $props();
  const id = $props.id();

  function pointsIn(text: string): number | undefined {
    const points = typedWholeNumber(text);
    return points !== undefined && points >= least && points <= most ? points : undefined;
  }

  let typed = $state('');
  // What was typed stays as it is, until something else sets the value.
  const shown = $derived(
    pointsIn(typed) === value ? typed : value === undefined ? '' : formatNumber(value),
  );
  const wrong = $derived(value === undefined && shown.trim() !== '');

  function type(text: string): void {
    typed = text;
    onchange(pointsIn(text));
  }
</script>

<div>
  <span>
    <label for={id}><b>{label}</b></label>
    <span id="{id}-note">
      {#if wrong}
        <span class="error" role="alert">{t.setup.wholeNumber({ min: least, max: most })}</span>
      {:else}
        <span class="note">{note}</span>
      {/if}
    </span>
  </span>
  <!-- A field of type number would drop Arabic digits in some browsers. -->
  <input
    {id}
    class="field"
    inputmode="numeric"
    autocomplete="off"
    placeholder={formatNumber(usual)}
    aria-invalid={wrong}
    aria-describedby="{id}-note"
    value={shown}
    oninput={({ currentTarget }) => type(currentTarget.value)}
  />
</div>

<style>
  div {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: space-between;
  }

  span {
    display: block;
    min-width: 0;
  }

  input {
    flex: none;
    width: 4.25rem;
    font-weight: 700;
    text-align: center;
  }

  input::placeholder {
    font-weight: 400;
  }
</style>

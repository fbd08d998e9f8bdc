<script lang="ts">
  import { t } from '$lib/i18n';
  import { languageFor, LANGUAGES, useLanguage } from '$lib/i18n/language.svelte';
  import { changeSettings, settings } from '$lib/state/settings';

  const id = $props.id();

  let failed = $state(false);

  async function choose(select: HTMLSelectElement): Promise<void> {
    const language = select.value || null;
    failed = !(await useLanguage(languageFor(language)));
    if (failed) select.value = $settings.language ?? '';
    else await changeSettings({ language });
  }
</script>

<div class="stack">
  <label for={id}><b>{t.settings.language()}</b></label>
  <select
    {id}
    class="field"
    value={$settings.language ?? ''}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    <option value="">{t.settings.phonesLanguage()}</option>
    {#each LANGUAGES as { tag, name } (tag)}
      <option value={tag} lang={tag} translate="no">{name}</option>
    {/each}
  </select>
  {#if failed}<p class="error" role="alert">{t.settings.languageNotLoaded()}</p>{/if}
</div>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { languageFor, LANGUAGES, useLanguage } from '$lib/i18n/language';
  import { changeSettings, settings } from '$lib/state/settings';

  const ID = 'language';

  let failed = $state(false);

  async function choose(select: HTMLSelectElement): Promise<void> {
    const language = select.value || null;
    failed = !(await useLanguage(languageFor(language)));
    if (failed) return void (select.value = $settings.language ?? '');
    await changeSettings({ language });
    // The screen has been drawn afresh, and this field with it.
    document.getElementById(ID)?.focus();
  }
</script>

<div class="stack">
  <label for={ID}><b>{t.settings.language()}</b></label>
  <select
    id={ID}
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

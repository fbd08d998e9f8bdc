<script lang="ts">
  import { t } from '$lib/i18n';
  import { refusalSentence } from '$lib/i18n/game-words';
  import { defaultNameOf } from '$lib/rules/players/default-names';
  import { cleanName, nameRefusal } from '$lib/rules/players/names';
  import { nameRefusals } from '$lib/rules/players/seating';
  import { settings } from '$lib/state/settings';
  import NameField from '$lib/ui/NameField.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    /** The name is about to be sent, so a default one will not do. */
    required?: boolean;
    onname: (name: string) => Promise<void>;
    /** They follow the field, and hold the button that submits it. */
    children: Snippet;
  }

  /** Asks who is playing. */
  const { required = false, onname, children }: Props = $props();

  let name = $state($settings.knownNames[0] ?? '');
  let starting = false;
  let submitted = $state(false);

  const refusal = $derived(
    required && submitted
      ? nameRefusal(defaultNameOf(cleanName(name)) ? '' : name, [])
      : nameRefusals([{ name, level: null }])[0],
  );

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    submitted = true;
    if (refusal) event.currentTarget.querySelector('input')?.focus();
    if (starting || refusal) return;
    starting = true;
    await onname(name).finally(() => (starting = false));
  }
</script>

<form class="stack" {onsubmit}>
  <NameField
    label={t.challenge.attempt.yourName()}
    placeholder={required ? undefined : t.names.player({ number: 1 })}
    {name}
    error={refusal && refusalSentence(refusal)}
    oninput={(typed) => (name = typed)}
  />
  {@render children()}
</form>

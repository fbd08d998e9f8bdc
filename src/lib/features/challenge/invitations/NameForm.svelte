<script lang="ts">
  import { t } from '$lib/i18n';
  import { refusalSentence } from '$lib/i18n/game-words';
  import { nameRefusals } from '$lib/rules/players/seating';
  import { settings } from '$lib/state/settings';
  import NameField from '$lib/ui/NameField.svelte';
  import type { Snippet } from 'svelte';

  /** Asks who is playing. `children` follow the field, and hold the button that submits it. */
  const { onname, children }: { onname: (name: string) => Promise<void>; children: Snippet } =
    $props();

  let name = $state($settings.knownNames[0] ?? '');
  let starting = false;

  const [refusal] = $derived(nameRefusals([{ name, level: null }]));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (starting || refusal) return;
    starting = true;
    await onname(name).finally(() => (starting = false));
  }
</script>

<form class="stack" {onsubmit}>
  <NameField
    label={t.challenge.attempt.yourName()}
    placeholder={t.names.player({ number: 1 })}
    {name}
    error={refusal && refusalSentence(refusal)}
    oninput={(typed) => (name = typed)}
  />
  {@render children()}
</form>

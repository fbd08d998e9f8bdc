<script lang="ts">
  import { goto } from '$app/navigation';
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import type { SameDice } from '$lib/rules/challenge/replay';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { codeOf, type Link } from '../link/link';
  import OpenLink from './OpenLink.svelte';

  const { dice, onclose }: { dice: SameDice; onclose: () => void } = $props();

  function onopened(link: Link): void {
    if (link.seed === dice.seed && link.rules === dice.rules) onclose();
    else void goto(address.challenge(codeOf(link)));
  }
</script>

<Dialog title={t.challenge.open.addCards()} {onclose}>
  <p>{t.challenge.open.aboutAdding()}</p>
  <OpenLink {onopened} />
</Dialog>

<script lang="ts">
  import { page } from '$app/state';
  import { address } from '$lib/features/addresses';
  import { sentenceFor, t } from '$lib/i18n';
  import Page from '$lib/ui/Page.svelte';
  import JoinPanel from './exchange/JoinPanel.svelte';
  import { receive } from './exchange/links';
  import InviteForm from './invitations/InviteForm.svelte';
  import { linkInAddress } from './link/find-link';
  import OpenedChallenge from './invitations/OpenedChallenge.svelte';
  import MatchRows from './match/MatchRows.svelte';

  const code = $derived(page.url.hash.slice(1));
</script>

<Page title={t.challenge.title()} back={address.home()}>
  {#if code}
    {#await receive(linkInAddress(code)) then link}
      {#if link.ok}
        {#key link}<OpenedChallenge link={link.value} />{/key}
      {:else}
        <p class="panel" role="alert">{sentenceFor(t.challenge.linkRefusal, link.error)}</p>
        <JoinPanel title={t.challenge.open.tryAgain()} />
      {/if}
    {/await}
  {:else}
    <p>{t.challenge.invite.about()}</p>
    <InviteForm />
    <JoinPanel title={t.challenge.open.join()} />
    <MatchRows withOlder />
  {/if}
</Page>

<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { unopenedSentence } from '$lib/i18n/storage-words';
  import type { Session } from '$lib/state/session';
  import ErrorPage from '$lib/ui/ErrorPage.svelte';
  import Table from './screen/Table.svelte';

  /** `session` has been loaded. Its game may yet go, if another tab deletes it. */
  const { session }: { session: Session } = $props();
</script>

<svelte:head><title>{t.play.title()}</title></svelte:head>

{#if $session.status === 'ready'}
  <Table {session} opened={$session} />
{:else if $session.status !== 'loading'}
  <ErrorPage
    title={t.play.cannotBeOpened()}
    text={unopenedSentence($session.status)}
    home={address.home()}
  />
{/if}

<script lang="ts">
  import { page } from '$app/state';
  import Trouble from '$lib/components/Trouble.svelte';
</script>

{#if page.status === 404}
  <Trouble title="Not found" text="Thrice has no screen at this address." />
{:else}
  <Trouble title="Something went wrong" cause={page.error?.message} />
{/if}

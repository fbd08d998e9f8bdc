<script lang="ts">
  import type { Unusable } from '$lib/storage/audit';

  interface Props {
    /** Why the stored games cannot be read. */
    trouble: string | null;
    unusable: Unusable | null;
  }

  const { trouble, unusable }: Props = $props();
</script>

{#if trouble}
  <p class="panel" role="alert"><b>Saved games cannot be read.</b> {trouble} You can still play.</p>
{/if}
{#if unusable?.damaged}
  <p class="panel">
    <b>Damaged records were set aside: {unusable.damaged}.</b> Your other games are safe.
    <a href="./backup">See them</a>
  </p>
{/if}
{#if unusable?.newer}
  <p class="panel">
    <b>Games from a newer release: {unusable.newer}.</b> They are left untouched. Update Thrice to open
    them.
  </p>
{/if}

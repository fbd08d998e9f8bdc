<script lang="ts">
  import ReviewScreen from '$lib/features/review/ReviewScreen.svelte';
</script>

<ReviewScreen />

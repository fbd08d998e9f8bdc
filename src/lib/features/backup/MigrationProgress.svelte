<!-- Goes with its last user, App.svelte. -->

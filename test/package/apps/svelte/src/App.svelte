<script lang="ts">
  import Game from './Game.svelte';
  import Tunable from './Tunable.svelte';

  let shown = $state(true);
</script>

<button id="remove" onclick={() => (shown = false)}>Remove</button>
{#if shown}
  <Game />
  <Tunable />
{/if}

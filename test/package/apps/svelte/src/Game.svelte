<script lang="ts">
  import 'sling-shooter';
  import 'sling-shooter/types/svelte';

  let score = $state(0);
</script>

<sling-shooter
  spawn-interval={0.5}
  lives={20}
  difficulty="easy"
  seed="a"
  height={400}
  onscore={(event) => (score = event.detail.score)}
>
  <score-hud position="bottom"></score-hud>
</sling-shooter>
<output>{score}</output>

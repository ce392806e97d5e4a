<script setup lang="ts">
import { ref } from 'vue';
import 'sling-shooter';
import 'sling-shooter/types/vue';

const score = ref(0);
</script>

<template>
  <sling-shooter
    :spawn-interval="0.5"
    :lives="20"
    difficulty="easy"
    seed="a"
    height="400"
    @score="score = $event.detail.score"
  >
    <score-hud position="bottom" />
  </sling-shooter>
  <output>{{ score }}</output>
</template>

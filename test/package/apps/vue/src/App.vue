<script setup lang="ts">
import { ref } from 'vue';
import Game from './Game.vue';
import Tunable from './Tunable.vue';

const shown = ref(true);
</script>

<template>
  <button id="remove" @click="shown = false">Remove</button>
  <Game v-if="shown" />
  <Tunable v-if="shown" />
</template>

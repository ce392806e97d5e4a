<script setup lang="ts">
import { ref } from 'vue';

const BLANKS = [false, null, undefined] as const;
const blank = ref<(typeof BLANKS)[number] | 'none'>('none');
const given = <const Value,>(value: Value) => (blank.value === 'none' ? value : blank.value);
</script>

<template>
  <button id="configure" @click="blank = 'none'">Configure</button>
  <button v-for="value in BLANKS" :id="`${value}`" :key="`${value}`" @click="blank = value">
    {{ `${value}` }}
  </button>
  <sling-shooter
    id="tunable"
    :spawn-interval="given(2)"
    :red-chance="given('50%')"
    :lives="given(7)"
    :difficulty="given('hard')"
    :width="given(200)"
    :seed="given('a')"
    :storage-key="given('shop')"
    :muted="given(true)"
    :no-storage="given(true)"
    :messages="given({ play: 'Go' })"
    @game-error="console.error($event.detail.message)"
  />
</template>

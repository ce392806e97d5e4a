<script lang="ts">
  const BLANKS = [false, null, undefined] as const;
  let blank = $state<(typeof BLANKS)[number] | 'none'>('none');
  const given = <const Value,>(value: Value) => (blank === 'none' ? value : blank);
</script>

<button id="configure" onclick={() => (blank = 'none')}>Configure</button>
{#each BLANKS as value}
  <button id={`${value}`} onclick={() => (blank = value)}>{`${value}`}</button>
{/each}
<sling-shooter
  id="tunable"
  spawn-interval={given(2)}
  red-chance={given('50%')}
  lives={given(7)}
  difficulty={given('hard')}
  width={given(200)}
  seed={given('a')}
  storage-key={given('shop')}
  muted={given(true)}
  no-storage={given(true)}
  messages={given({ play: 'Go' })}
  ongame-error={(event) => console.error(event.detail.message)}
></sling-shooter>

import { useState } from 'react';

const BLANKS = [false, null, undefined] as const;

export function Tunable() {
  const [blank, setBlank] = useState<(typeof BLANKS)[number] | 'none'>('none');
  const given = <const Value,>(value: Value) => (blank === 'none' ? value : blank);
  return (
    <>
      <button id="configure" onClick={() => setBlank('none')}>
        Configure
      </button>
      {BLANKS.map((value) => (
        <button key={`${value}`} id={`${value}`} onClick={() => setBlank(value)}>{`${value}`}</button>
      ))}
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
        messages={given(JSON.stringify({ play: 'Go' }))}
      />
    </>
  );
}

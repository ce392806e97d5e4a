import { useState } from 'react';
import { Game } from './Game';
import { Tunable } from './Tunable';

export function App() {
  const [shown, setShown] = useState(true);
  return (
    <main>
      <button id="remove" onClick={() => setShown(false)}>
        Remove
      </button>
      {shown && <Game />}
      {shown && <Tunable />}
    </main>
  );
}

import { useState, type ComponentType } from 'react';
import { Tunable } from './Tunable';

export function App({ Game }: { Game: ComponentType }) {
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

import { useState } from 'react';
import 'sling-shooter';
import 'sling-shooter/types/react';

export function Game() {
  const [score, setScore] = useState(0);
  return (
    <>
      <sling-shooter
        spawn-interval={0.5}
        lives={20}
        difficulty="easy"
        seed="a"
        height={400}
        messages={{ play: 'Go' }}
        onscore={(event) => setScore(event.detail.score)}
      >
        <score-hud position="bottom" />
      </sling-shooter>
      <output>{score}</output>
    </>
  );
}

import { useEffect, useRef, useState } from 'react';
import type { GameEventMap, SlingShooter } from 'sling-shooter';
import 'sling-shooter';
import 'sling-shooter/types/react';

export function Game() {
  const game = useRef<SlingShooter>(null);
  const [score, setScore] = useState(0);
  useEffect(() => {
    const element = game.current!;
    const onScore = (event: GameEventMap['score']) => setScore(event.detail.score);
    element.addEventListener('score', onScore);
    return () => element.removeEventListener('score', onScore);
  }, []);
  return (
    <>
      <sling-shooter ref={game} spawn-interval={0.5} lives={20} difficulty="easy" seed="a" height={400}>
        <score-hud position="bottom" />
      </sling-shooter>
      <output>{score}</output>
    </>
  );
}

import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';
import 'sling-shooter';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <sling-shooter
      #game
      [spawnInterval]="0.5"
      [lives]="20"
      difficulty="easy"
      seed="a"
      height="400"
      (score)="score = $event.detail.score"
    >
      <score-hud position="bottom" />
    </sling-shooter>
    <output>{{ score }}</output>
    <button (click)="game.start()">New game</button>
  `,
})
export class Game {
  score = 0;
}

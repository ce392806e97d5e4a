import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';
import 'sling-shooter/jetpack-run';

/** A run that begins inside Angular's zone, in a game that has touch buttons too. */
@Component({
  selector: 'app-started',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button id="start" (click)="game.start()">Start</button>
    <jetpack-run
      #game
      seed="a"
      time-limit="20"
      (score)="score = $event.detail.score"
      (game-over)="reason = $event.detail.reason"
    />
    <output>{{ score }}</output>
    <p id="reason">{{ reason }}</p>
  `,
})
export class Started {
  score = 0;
  reason = '';
}

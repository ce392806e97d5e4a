import { Component, type DoCheck } from '@angular/core';
import { Game } from './Game';
import { Started } from './Started';
import { Tunable } from './Tunable';

declare global {
  /** How many times Angular has looked for changes. */
  var checks: number;
}
globalThis.checks = 0;

@Component({
  selector: 'app-root',
  imports: [Game, Started, Tunable],
  template: `
    @if (isStartedByPage) {
      <app-started />
    } @else {
      <button id="remove" (click)="shown = false">Remove</button>
      @if (shown) {
        <app-game />
        <app-tunable />
      }
    }
  `,
})
export class App implements DoCheck {
  readonly isStartedByPage = location.search === '?started';
  shown = true;

  ngDoCheck(): void {
    globalThis.checks++;
  }
}

import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';
import type { GameErrorDetail } from 'sling-shooter';

const BLANKS = [false, null, undefined] as const;

@Component({
  selector: 'app-tunable',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button id="configure" (click)="blank = 'none'">Configure</button>
    @for (value of blanks; track $index) {
      <button [id]="'' + value" (click)="blank = value">{{ '' + value }}</button>
    }
    <sling-shooter
      id="tunable"
      [spawnInterval]="given(2)"
      [attr.red-chance]="given('50%')"
      [lives]="given(7)"
      [difficulty]="given('hard')"
      [width]="given(200)"
      [seed]="given('a')"
      [attr.storage-key]="given('shop')"
      [muted]="given(true)"
      [attr.no-storage]="given(true)"
      [messages]="given(messages)"
      (game-error)="report($event.detail)"
    />
  `,
})
export class Tunable {
  readonly blanks = BLANKS;
  readonly messages = { play: 'Go' };
  blank: (typeof BLANKS)[number] | 'none' = 'none';

  given<Value>(value: Value) {
    return this.blank === 'none' ? value : this.blank;
  }

  report({ message }: GameErrorDetail): void {
    console.error(message);
  }
}

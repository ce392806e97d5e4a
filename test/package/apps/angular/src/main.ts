import { provideZoneChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './App';

// With zone.js, which is the harder case: without it, Angular checks only after its own listeners.
void bootstrapApplication(App, { providers: [provideZoneChangeDetection()] });

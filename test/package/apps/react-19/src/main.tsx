import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';
import { Game } from './Game';
import { Game as GameWithRef } from './GameWithRef';

const container = document.getElementById('app')!;
const isPrerendered = container.hasChildNodes();
// React does not attach a custom element's `on…` listeners when it hydrates.
const app = (
  <StrictMode>
    <App Game={isPrerendered ? GameWithRef : Game} />
  </StrictMode>
);
if (isPrerendered) hydrateRoot(container, app);
else createRoot(container).render(app);

import { renderToString } from 'react-dom/server';
import { App } from './App';
import { Game } from './GameWithRef';

export const html = renderToString(<App Game={Game} />);

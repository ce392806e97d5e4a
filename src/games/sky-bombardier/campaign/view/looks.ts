// The six lands that the cities take in turn.

export interface Look {
  land: 'harbour' | 'desert' | 'snow' | 'night' | 'blossom' | 'volcano';
  /** The top of the sky, its middle and the horizon. */
  sky: [string, string, string];
  /** The pavement, and the street below it. */
  street: [string, string];
  walls: string[];
  /** The band between storeys, and the cornice. */
  trim: string;
  /** The name of a drawing. */
  window: string;
}

export const LOOKS: Look[] = [
  {
    land: 'harbour',
    sky: ['#3f9be8', '#8fd3f7', '#e6f8ff'],
    street: ['#e9dcc3', '#6f7fa8'],
    walls: ['#f58a7a', '#ffd27a', '#6fc7b8', '#a99af0', '#f7a8c4'],
    trim: '#fff8ea',
    window: 'shutters',
  },
  {
    land: 'desert',
    sky: ['#35aebd', '#b5e3cf', '#ffe3a3'],
    street: ['#f6d79a', '#b9774a'],
    walls: ['#d9824f', '#fbeed2', '#c46a55', '#eeb469'],
    trim: '#2aa9a0',
    window: 'keyhole',
  },
  {
    land: 'snow',
    sky: ['#4a5fb5', '#9db4ea', '#fbe0ea'],
    street: ['#ffffff', '#8fa3d4'],
    walls: ['#b5543f', '#3f8a80', '#d99a4e', '#8a5a78'],
    trim: '#ffffff',
    window: 'snowy',
  },
  {
    land: 'night',
    sky: ['#141040', '#35227a', '#a03f9a'],
    street: ['#6d5ca8', '#241b4d'],
    walls: ['#5468d9', '#9a4fd0', '#2f94b8', '#c94f9a'],
    trim: '#6ff7ee',
    window: 'glass',
  },
  {
    land: 'blossom',
    sky: ['#e87fae', '#fbc3c0', '#fff3cf'],
    street: ['#9fd67f', '#4a8a72'],
    walls: ['#d9483f', '#fff1d6', '#e8a04a'],
    trim: '#2f7f78',
    window: 'moon',
  },
  {
    land: 'volcano',
    sky: ['#2b1238', '#8a2445', '#ff8f45'],
    street: ['#8a6a80', '#33203f'],
    walls: ['#8a82a8', '#a8869c', '#6f7aa0'],
    trim: '#d8cfe6',
    window: 'lancet',
  },
];

export const lookOf = (city: number): Look => LOOKS[(city - 1) % LOOKS.length]!;

export const wallOf = ({ walls }: Look, { id }: { id: number }): string => walls[id % walls.length]!;

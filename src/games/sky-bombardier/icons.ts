import { ARROW_ICONS } from '../../element/icons.js';

export const ICONS = {
  ...ARROW_ICONS,
  missile: 'M3 8l3 3h10l5 1-5 1H6l-3 3z',
  bomb: 'M9 3l3 5 3-5zM12 9c6 1 5 12 0 12S6 10 12 9',
};

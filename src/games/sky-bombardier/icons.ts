export const ICONS = {
  up: 'M12 7l7 9H5z',
  down: 'M12 17l7-9H5z',
  left: 'M7 12l9-7v14z',
  right: 'M17 12L8 5v14z',
  missile: 'M3 8l3 3h10l5 1-5 1H6l-3 3z',
  bomb: 'M9 3l3 5 3-5zM12 9c6 1 5 12 0 12S6 10 12 9',
};

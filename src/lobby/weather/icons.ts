// A file of its own, so that the icons download beside the main scene's code.
export { default } from '../../../assets/source/weather.svg?markup';

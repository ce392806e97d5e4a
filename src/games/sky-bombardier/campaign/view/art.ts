import city from '../art/city.svg?drawings';
import helicopter from '../art/helicopter.svg?drawings';

export const DRAWINGS = { ...city, ...helicopter };

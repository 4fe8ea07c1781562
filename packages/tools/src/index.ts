export { calculator } from './calculator/calculator.js';

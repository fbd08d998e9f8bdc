export { historyOf, questionIn } from './situation';

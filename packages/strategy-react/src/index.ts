export { ReActStrategy, type ReActStrategyOptions, react } from './react.js';

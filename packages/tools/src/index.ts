export { askUser } from './ask-user.js';
export { calculator } from './calculator/calculator.js';
export { type KbSearchOptions, kbSearch } from './knowledge/kb-search.js';
export { type PythonToolOptions, pythonTool } from './python/python-tool.js';
export { type PythonIsolation, pythonIsolation } from './python/sandbox.js';
export { type SkillsOptions, skills } from './skills/skills.js';
export { type ToolSearchOptions, toolSearch } from './tool-search.js';
export { type FetchUrlOptions, fetchUrl } from './web/fetch-url.js';
export { type WebSearchOptions, webSearch } from './web/web-search.js';

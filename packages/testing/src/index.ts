export { type Script, type ScriptedModel, type ScriptedReply, scriptedModel } from './scripted-model.js';

export { type Flow, flow } from './flow.js';
export type { FlowEdge, FlowFunction, FlowGraph, FlowGraphError, FlowNode, FlowVariables } from './graph.js';

// The AI SDK's own loop on the same weights. mull's model call stands where a server would: it renders the chat
// template, and turns the model's markup into calls.
import { isStepCount, jsonSchema, ToolLoopAgent, tool } from 'ai';
import { defineStrategy, textOf } from '../../packages/core/dist/index.js';

function toPart({ type, text, toolCallId: id, toolName: name, input, output }) {
  if (type === 'tool-call') return { type: 'call', id, name, input };
  if (type !== 'tool-result') return { type: 'text', text };
  const said = typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
  return { type: 'result', id, name, content: [{ type: 'text', text: said }] };
}

const languageModel = (context) => ({
  specificationVersion: 'v4',
  provider: 'mull',
  modelId: 'model',
  supportedUrls: {},
  async doGenerate({ prompt }) {
    const messages = prompt.map(({ role, content }) => ({
      role: role === 'assistant' ? role : 'user',
      content: content.map(toPart),
    }));
    const { text, calls, usage } = await context.model({ messages, tools: context.tools });
    const asked = calls.map(({ id, name, input }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName: name,
      input: JSON.stringify(input),
    }));
    return {
      content: [...(text ? [{ type: 'text', text }] : []), ...asked],
      finishReason: { unified: calls.length ? 'tool-calls' : 'stop' },
      usage: { inputTokens: { total: usage.inputTokens }, outputTokens: { total: usage.outputTokens } },
      warnings: [],
    };
  },
});

export const aiSdk = defineStrategy({
  name: 'ai_sdk',
  async reason(task, context) {
    const tools = context.tools.map(({ name, description, input: schema }) => {
      async function execute(input) {
        const { content, isError } = await context.tool({ name, input });
        if (isError) throw new Error(textOf(content).replace(/^Error: /, ''));
        return textOf(content);
      }
      return [name, tool({ description, inputSchema: jsonSchema(schema), execute })];
    });
    const agent = new ToolLoopAgent({
      model: languageModel(context),
      tools: Object.fromEntries(tools),
      stopWhen: isStepCount(context.limits.maxSteps),
    });
    return (await agent.generate({ prompt: textOf(task) })).text;
  },
});

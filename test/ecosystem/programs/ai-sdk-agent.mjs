// An AI SDK route and its client. The reply pauses for an approval, and the client gives it.
import { createAgent } from '@mull/core';
import { toAiSdkAgent } from '@mull/provider-ai-sdk/agent';
import { openaiCompatible } from '@mull/provider-openai';
import { calculator } from '@mull/tools';
import { createAgentUIStream, readUIMessageStream } from 'ai';

const [baseURL, text] = process.argv.slice(2);
const tools = [{ ...calculator(), confirm: true }];
const agent = toAiSdkAgent(createAgent({ model: openaiCompatible('mock', { baseURL }), tools }));

async function reply(...earlier) {
  const uiMessages = [{ id: 'asked', role: 'user', parts: [{ type: 'text', text }] }, ...earlier];
  const stream = await createAgentUIStream({ agent, uiMessages });
  let [message] = earlier;
  for await (message of readUIMessageStream({ stream, message, terminateOnError: true }));
  return message;
}

const paused = await reply();
const call = paused.parts.at(-1);
Object.assign(call, { state: 'approval-responded', approval: { ...call.approval, approved: true } });
console.log((await reply(paused)).parts.at(-1).text);

const load = (name) => import(`../../packages/${name}/dist/index.js`);

/** Loaded when asked for, so that only the `ai-sdk` arm needs the AI SDK. */
export const ARMS = {
  plain: async () => (await load('core')).direct,
  'best-of-code': async () => (await load('strategy-best-of')).bestOf({ attempts: [await ARMS.code()] }),
  async 'best-of'() {
    const [{ bestOf }, { direct }] = await Promise.all([load('strategy-best-of'), load('core')]);
    return bestOf({ attempts: [direct, await ARMS.code()] });
  },
  code: async () => (await load('strategy-code')).code(),
  // It stops once the rest could not change the winner, so it costs no more than it must.
  vote: async () => (await load('strategy-cot')).chainOfThought({ samples: 5, lead: 5 }),
  stepwise: async () => (await load('strategy-cot')).chainOfThought(),
  tree: async () => (await load('strategy-tot')).treeOfThoughts(),
  react: async () => (await load('strategy-react')).react(),
  'hybrid-xml': async () => (await load('strategy-hybrid-xml')).hybridXml(),
  'plan-execute': async () => (await load('strategy-plan-execute')).planExecute(),
  'ai-sdk': async () => (await import('./ai-sdk.mjs')).aiSdk,
};

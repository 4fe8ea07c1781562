/** Each is a file in drivers/. `floor` is a hand-written loop on the bare openai client; pi always streams. */
export const PEERS = ['floor', 'mull', 'mull-sqlite', 'aisdk', 'agents', 'langchain', 'mastra', 'pi'];

/** Narrows `all` by a comma-separated environment variable, e.g. PEERS=floor,mull. */
export const select = (name, all) => process.env[name]?.split(',') ?? all;

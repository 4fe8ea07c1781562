/** The conventions' well-known names, each with what marks it in a mull provider's name, an AI SDK's or a host's. */
const WELL_KNOWN: [name: string, sign: RegExp][] = [
  ['azure.ai.openai', /azure|cognitive\.microsoft/],
  ['aws.bedrock', /bedrock/],
  ['gcp.vertex_ai', /vertex|aiplatform/],
  ['gcp.gemini', /\b(gemini|google|googleapis)\b/],
  ['anthropic', /\banthropic\b/],
  ['cohere', /\bcohere\b/],
  ['deepseek', /\bdeepseek\b/],
  ['groq', /\bgroq\b/],
  ['mistral_ai', /\bmistral\b/],
  ['perplexity', /\bperplexity\b/],
  ['x_ai', /\bx\.?ai\b/],
  ['openai', /\bopenai\b(?!-compatible)/],
];

export const providerName = (provider: string) => WELL_KNOWN.find(([, sign]) => sign.test(provider))?.[0] ?? provider;

const STAND_INS = new URL('stand-ins/', import.meta.url).href;

/** Swaps a package for its stand-in, which alone gets the real one. */
export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  const name = /\/packages\/(core|provider-local|temporal)\/dist\/index\.js$/.exec(resolved.url)?.[1];
  const standIn = `${STAND_INS}${name}.mjs`;
  return name && context.parentURL !== standIn ? { url: standIn, format: 'module' } : resolved;
}

const THINGS = ['apples', 'boats', 'coins', 'drums', 'eggs', 'flags', 'gates', 'hats', 'inks', 'jars'];

/** Made-up outcomes in which the weak model fails at tax, and only there. */
export const OUTCOMES = THINGS.flatMap((thing) => [
  { prompt: `Work out the tax owed on ${thing}`, weakCorrect: false, strongCorrect: true },
  { prompt: `Write a greeting about the ${thing}`, weakCorrect: true, strongCorrect: true },
]);

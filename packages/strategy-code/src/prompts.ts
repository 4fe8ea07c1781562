const example = (task: string, program: string) => `Example. ${task}\n\`\`\`js\n${program}\n\`\`\``;

/** One for each slip that small models make: sums in the head, items dropped, algebra, dates, and lists miscopied. */
const COMPUTE_EXAMPLES = [
  example(
    'Pens cost $4 and pads twice that. What do 3 pens and 5 pads cost?',
    'const pen = 4;\nconst pad = 2 * pen;\nreturn 3 * pen + 5 * pad;',
  ),
  example(
    'Jo bought a saw, three mugs, two drills and a hammer. How many tools is that?',
    'const tools = { saw: 1, drills: 2, hammer: 1 };\nreturn Object.values(tools).reduce((a, b) => a + b);',
  ),
  example(
    'Al is 3 years older than Bo, and together they are 31. How old is Al?',
    'for (let bo = 0; bo < 1e6; bo++) {\n  const al = bo + 3;\n  if (al + bo === 31) return al;\n}',
  ),
  example(
    'Two days ago it was 27 February 2001. What is the date in a week?',
    'const date = new Date("2001-02-27");\ndate.setDate(date.getDate() + 2); // today\ndate.setDate(date.getDate() + 7);\nreturn date.toLocaleDateString();',
  ),
  example(
    'Reverse these names: Names: Ito Vega Osei Kaur Dahl Roth',
    'const names = task.split("Names:")[1].trim().split(" ");\nreturn names.reverse().join(" ");',
  ),
];

export const PROMPTS = {
  /** The instructions when there are no tools. */
  compute: `Solve the task with a short JavaScript program in a \`\`\`js fence. It will be run, and the one value that it returns is your answer. Leave all arithmetic, counting and sorting to the program. Write the task's values into the program. Only a long list of words should be split out of the variable task, which is already defined. If the task asks for code, return that as a string.

${COMPUTE_EXAMPLES.join('\n\n')}`,
  /** The instructions when there are. Worked examples follow, unless `{tools}` here stands for the declarations. */
  act: 'Solve the task with a short JavaScript program in a ```js fence. It will be run, and what it returns is your answer. Only if you must see a value first, print it with console.log instead. The functions that are listed are already defined. Get all data from them, read only the fields that they give, and never guess an id or a value. Do only what the task asks. If it needs no function, reply in words. If it asks to see code, return that as a string.',
  /** These follow the task, with tools and without. */
  writeToAct: '',
  writeToCompute: 'Reply with the program alone, and have it return the answer.',
  /** Comes before the notes on programs that failed. */
  notes: 'Take care:',
  /** Follows what a program printed. */
  goOn: 'If that settles the task, give just the final answer. If not, write the next program.',
  /** Follows an answer when the programs could have made a write, and made none. */
  unchanged: '(Nothing was changed.)',
  /** The answer when a plan is in doubt and nobody approves it. */
  withheld: 'I did not make the changes, as I could not confirm that they match the task.',
  /** The answer when no program worked, so that none of their writes was made. */
  unfinished: 'I could not finish the task, and changed nothing.',
};

export type CodePrompts = typeof PROMPTS;

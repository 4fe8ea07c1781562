export const PROMPTS = {
  /** The instructions when there are no tools. */
  compute: `Solve the task with a short JavaScript program in a \`\`\`js fence. It will be run, and what it returns is your answer. Leave all arithmetic, counting and sorting to the program.

Example. Pens cost $4 and pads twice that. What do 3 pens and 5 pads cost?
\`\`\`js
const pen = 4;
const pad = 2 * pen;
return 3 * pen + 5 * pad;
\`\`\``,
  /** The instructions when there are. `{tools}` stands for their declarations. */
  act: `Solve the task with a short JavaScript program in a \`\`\`js fence. It will be run, and what it returns is your answer. Only if you must see a value first, print it with console.log instead.

Example, with other functions. How heavy is the load of the truck Bertha?
\`\`\`js
const truck = await find_truck("Bertha");
const crateIds = await list_crates(truck.id);
let total = 0;
for (const crateId of crateIds) {
  const crate = await get_crate(crateId);
  for (const { part_id, count } of crate.parts) {
    const part = await get_part(part_id);
    total += count * part.weight;
  }
}
return total;
\`\`\`

These functions are already defined. Get all data from them, read only the fields that they give, and never guess an id or a value:
{tools}`,
  /** Follows the task. */
  write: 'Reply with the program alone.',
  /** Comes before the notes on programs that failed. */
  notes: 'Take care:',
  /** Follows what a program printed. */
  goOn: 'If that settles the task, give the final answer. If not, write the next program.',
};

export type CodePrompts = typeof PROMPTS;

/** The names and descriptions of the skills follow this, in the tool's description. */
export const DESCRIPTION =
  "Loads a skill's instructions, or one of its files. When a task matches one of these skills, load it first and follow it:";

export const filesNote = (files: readonly string[], more: number) =>
  `To read one of this skill's files, call again with its path as file. This tool cannot run scripts.\n${files.join('\n')}${more > 0 ? `\nand ${more} more` : ''}`;

export const pageNote = (page: number, pages: number) =>
  `[Page ${page} of ${pages}.${page < pages ? ` Call again with page ${page + 1} for more.` : ''}]`;

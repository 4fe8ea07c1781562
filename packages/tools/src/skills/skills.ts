import { resolve } from 'node:path';
import { checkOptions, defineTool, MullError, type Tool } from '@mull/core';
import type { Skill } from './folder.js';
import { DESCRIPTION, filesNote, pageNote } from './prompts.js';

export interface SkillsOptions {
  /** Each is a skill's folder, which holds a SKILL.md, or a folder of such folders. */
  folders: readonly string[];
  /** What the model is told of the tool, before the list of skills. */
  description?: string;
}

/** Under the default `maxObservationChars`, which would cut the middle out of a long skill. */
const PAGE_CHARS = 19_000;
const LISTED_FILES = 100;

/** Agent Skills as one tool. The model sees each name and description, and loads the rest when it needs it. */
export async function skills(options: SkillsOptions): Promise<Tool> {
  checkOptions('skills', options, { folders: 'array', description: 'string' });
  const { folders, description = DESCRIPTION } = options;
  if (!folders?.length || folders.some((path) => !path || typeof path !== 'string'))
    throw new MullError('bad_config', "skills: folders must list paths, as in ['./skills'].");
  const { filesOf, findSkills, readInside } = await import('./folder.js');
  const byName = new Map<string, Skill>();
  for (const folder of folders) {
    for (const skill of await findSkills(resolve(folder))) {
      const { root = skill.root } = byName.get(skill.name) ?? {};
      if (root !== skill.root)
        throw new MullError('bad_config', `${root} and ${skill.root} are both named "${skill.name}": leave one out.`);
      byName.set(skill.name, skill);
    }
  }

  async function instructionsOf({ body, root }: Skill): Promise<string> {
    const files = await filesOf(root);
    return files.length ? `${body}\n\n${filesNote(files.slice(0, LISTED_FILES), files.length - LISTED_FILES)}` : body;
  }

  return defineTool({
    name: 'load_skill',
    description: [description, ...[...byName.values()].map((each) => `- ${each.name}: ${each.description}`)].join('\n'),
    input: {
      type: 'object',
      properties: {
        name: { type: 'string', enum: [...byName.keys()] },
        file: { type: 'string', description: "A path in the skill's folder. Leave it out to get the instructions." },
        page: { type: 'integer', minimum: 1, description: 'Only for a text that says it has more pages.' },
      },
      required: ['name'],
    },
    readOnly: true,
    async execute({ name, file, page: asked = 1 }) {
      const skill = byName.get(String(name)) as Skill;
      const text = await (file ? readInside(skill.root, String(file)) : instructionsOf(skill));
      const pages = Math.ceil(text.length / PAGE_CHARS);
      if (pages <= 1) return text;
      const page = Math.min(Number(asked), pages);
      return `${text.slice((page - 1) * PAGE_CHARS, page * PAGE_CHARS)}\n${pageNote(page, pages)}`;
    },
  });
}

import { treeOfThoughts } from '@mull/strategy-tot';
import { key, verify } from './rules.mjs';

const PROMPTS = {
  propose:
    'This is the Game of 24: reach 24 with + - * /, using each number once. An option is one move, which combines two of the numbers left. Write it as "a + b = c (left: c and the numbers not used)". Had the numbers been 2 3 7 8, one would be "2 + 7 = 9 (left: 9 3 8)". Use the numbers of this task.',
  evaluate: 'Rate each option: can the numbers left make 24 with + - * /? 10 is sure, 1 is perhaps, 0 is impossible.',
};

/** The model proposes and rates moves; code checks them. Takes any option of `treeOfThoughts`. */
const gameOf24 = (options = {}) => ({
  ...treeOfThoughts({
    search: 'best-first',
    maxDepth: 3,
    // Four numbers allow 36 moves.
    branching: 36,
    pruneBelow: 0.04,
    verify,
    key,
    ...options,
    prompts: { ...PROMPTS, ...options.prompts },
  }),
  name: 'game_of_24',
});

export const strategies = { game_of_24: gameOf24 };

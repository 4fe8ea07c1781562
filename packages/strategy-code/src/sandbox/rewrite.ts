import { type AnyNode, type BinaryExpression, type CallExpression, type Function as FunctionNode, parse } from 'acorn';

/** The array methods that the prelude's `each` can run with a callback that waits. */
const EACH = /^(forEach|map|flatMap|filter|find|findIndex|some|every|reduce)$/;
const THEN = /^(then|catch|finally)$/;
/** Checking an operator makes it several times slower, so a program with no tools has only these checked. */
const ARITHMETIC = /^(\*\*?|%)$/;
const OPERATORS = /^(\*\*?|[-+/%]|[<>]=?|[=!]==?)$/;

const isFunction = (node?: AnyNode): node is AnyNode & FunctionNode => !!node?.type.includes('Function');
const nameOf = (node?: AnyNode | null) => (node?.type === 'Identifier' ? node.name : '');
const methodOf = (node?: AnyNode) => (node?.type === 'MemberExpression' && !node.computed ? nameOf(node.property) : '');

/** A `+` beside a string in quotes is meant to join. */
const joinsText = ({ operator, left, right }: BinaryExpression) =>
  operator === '+' && [left, right].some((side) => side.type === 'Literal' && typeof side.value === 'string');

/** A check with no call in it, for programs that only compute. One that opened a statement could join the line before. */
const unrounded = (text: string) => `(($$n = ${text}) > 9e15 || $$n < -9e15 ? $$.large($$n) : $$n)`;

const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.start === 'number')
    .sort((a, b) => a.start - b.start || b.end - a.end);

/**
 * Turns a model's program into the script that the sandbox runs, or throws an error that is fit for the model.
 *
 * Models forget `await`, so every call of a tool is awaited, in callbacks and helper functions too. And where
 * JavaScript would give a wrong value in silence, the operation goes through a check in the prelude, named `$$`.
 */
export function rewrite(written: string, tools: readonly string[]): string {
  const { source, tree } = read(written, tools);
  const parents = new Map<AnyNode, AnyNode>();
  const nodes: AnyNode[] = [tree];
  for (const node of nodes) {
    for (const child of childrenOf(node)) {
      nodes.push(child);
      parents.set(child, node);
    }
  }
  const parentOf = (node?: AnyNode) => node && parents.get(node);
  const ownerOf = (node?: AnyNode): AnyNode | undefined => (!node || isFunction(node) ? node : ownerOf(parentOf(node)));
  const textOf = ({ start, end }: AnyNode) => source.slice(start, end);
  const usesPromises = /\bPromise\./.test(source);

  /** The functions that give a promise, by name or by node. */
  const waiting = new Set<string | AnyNode | undefined>(tools);
  const waits = (node?: AnyNode): boolean =>
    !!node && (node.type === 'ParenthesizedExpression' ? waits(node.expression) : waiting.has(nameOf(node) || node));
  const isEach = ({ callee, arguments: [callback] }: CallExpression) =>
    EACH.test(methodOf(callee)) && waits(callback) && !(usesPromises && methodOf(callee) === 'map');
  const nameFor = (node: AnyNode & FunctionNode) => {
    const parent = parentOf(node);
    return nameOf(parent?.type === 'VariableDeclarator' ? parent.id : node.id);
  };

  function mark(owner: AnyNode | undefined): void {
    if (!isFunction(owner)) return;
    waiting.add(owner);
    if (nameFor(owner)) waiting.add(nameFor(owner));
  }
  for (const node of nodes.filter(isFunction)) {
    if (tools.includes(nameFor(node)))
      throw new Error(`${nameFor(node)} is already defined: call it, and do not define it.`);
    if (node.async && !node.generator) mark(node);
  }
  for (let size = -1; size < waiting.size; ) {
    size = waiting.size;
    for (const node of nodes)
      if (node.type === 'CallExpression' && (waits(node.callee) || isEach(node))) mark(ownerOf(node));
  }

  /** The node's text, with each child rewritten. */
  function inside(node: AnyNode, from = node.start): string {
    let [text, at] = ['', from];
    // The key and value of `{ a }` are one stretch of text.
    for (const child of childrenOf(node)) {
      if (child.start < at) continue;
      text += source.slice(at, child.start) + used(child, node);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  /** A tool's text may be JSON, or a sentence in place of a list. That matters where it is taken apart. */
  function used(node: AnyNode, parent: AnyNode): string {
    const text = emit(node);
    const mayBeResult = /^(Identifier|AwaitExpression|ParenthesizedExpression)$/.test(node.type) || isWaitingCall(node);
    if (!tools.length || !mayBeResult) return text;
    if (parent.type === 'MemberExpression' && parent.object === node && parentOf(parent)?.type !== 'NewExpression') {
      return /^[A-Z][a-z]/.test(text) ? text : `$$.use(${text}, "${methodOf(parent)}")`;
    }
    const takenApart =
      parent.type === 'SpreadElement' ||
      (parent.type === 'ForOfStatement' && parent.right === node) ||
      (parent.type === 'VariableDeclarator' && parent.init === node && !nameOf(parent.id)) ||
      (parent.type === 'CallExpression' &&
        /^(Object\.(keys|values|entries)|Array\.isArray)$/.test(textOf(parent.callee)));
    return takenApart ? `$$.use(${text}, "")` : text;
  }

  const isWaitingCall = (node: AnyNode) => node.type === 'CallExpression' && (waits(node.callee) || isEach(node));
  const isChecked = (operator: string) => (tools.length ? OPERATORS : ARITHMETIC).test(operator);

  const statements = new Set(nodes.filter(({ type }) => type === 'ExpressionStatement').map(({ start }) => start));
  const variables = nodes.map((node) => (node.type === 'VariableDeclarator' ? nameOf(node.id) : ''));
  const plain = (name: string) => name.replaceAll('_', '').toLowerCase();
  const respelled = (name: string) =>
    !variables.includes(name) && variables.find((other) => plain(other) === plain(name));

  function emit(node: AnyNode): string {
    if (node.type === 'CallExpression') return call(node);
    if (isFunction(node) && !node.async && waiting.has(node)) return madeAsync(node);
    // Models assign to what they declared as a constant.
    if (node.type === 'VariableDeclaration' && node.kind === 'const') return `let${inside(node, node.start + 5)}`;
    if (node.type === 'BinaryExpression' && !tools.length && isChecked(node.operator) && !statements.has(node.start)) {
      return node.operator === '%' ? `${unrounded(emit(node.left))} % ${emit(node.right)}` : unrounded(inside(node));
    }
    if (node.type === 'BinaryExpression' && isChecked(node.operator) && !joinsText(node)) {
      return `$$["${node.operator}"](${emit(node.left)}, ${emit(node.right)})`;
    }
    // The left side is written twice, so it must have no effect of its own.
    if (
      node.type === 'AssignmentExpression' &&
      isChecked(node.operator.slice(0, -1)) &&
      !/\(|\+\+|--|=/.test(textOf(node.left))
    ) {
      return `${emit(node.left)} = $$["${node.operator.slice(0, -1)}"](${emit(node.left)}, ${emit(node.right)})`;
    }
    // As in `const orderId = 7; cancel({ order_id })`.
    const meant =
      node.type === 'Property' &&
      node.shorthand &&
      parentOf(node)?.type === 'ObjectExpression' &&
      respelled(textOf(node));
    if (meant) return `${textOf(node)}: typeof ${textOf(node)} === 'undefined' ? ${meant} : ${textOf(node)}`;
    if (node.type === 'Literal' && /^\d{16,}$/.test(textOf(node)) && `${BigInt(Number(node.value))}` !== textOf(node)) {
      return `${textOf(node)}n`;
    }
    return inside(node);
  }

  function call(node: CallExpression): string {
    if (!isWaitingCall(node)) return inside(node);
    const { callee } = node;
    const values = node.arguments.map(emit).join(', ');
    // In `const book = book(1)`, the variable hides the tool.
    const target = tools.includes(nameOf(callee)) ? `globalThis.${nameOf(callee)}` : emit(callee);
    const text =
      callee.type === 'MemberExpression'
        ? `$$.each(${emit(callee.object)}${callee.optional ? ' ?? []' : ''}, "${methodOf(callee)}", ${values})`
        : `${target}(${values})`;
    const parent = parentOf(node);
    const wantsPromise =
      parent?.type === 'AwaitExpression' ||
      THEN.test(methodOf(parent)) ||
      (usesPromises && parent?.type === 'ArrayExpression');
    // Bare parentheses would join a line that has no semicolon.
    return wantsPromise ? text : `$$.same(await ${text})`;
  }

  function madeAsync(node: AnyNode & FunctionNode): string {
    const parent = parentOf(node);
    const method = parent?.type === 'CallExpression' ? methodOf(parent.callee) : '';
    if (nameFor(node) || EACH.test(method) || THEN.test(method) || parent?.type === 'ParenthesizedExpression') {
      return `async ${inside(node)}`;
    }
    throw new Error(
      `A function cannot be called from inside ${method || 'a method'}. Get the values first, in a for...of loop.`,
    );
  }

  const last = tree.body.at(-1);
  // As in a console, the value of a last expression is shown.
  const body =
    last?.type === 'ExpressionStatement'
      ? `${inside({ ...tree, body: tree.body.slice(0, -1), end: last.start })};$$.last(await (${emit(last.expression)}))`
      : inside(tree);
  return `(async ($$n) => {${body}\n})()`;
}

function read(written: string, tools: readonly string[]) {
  const options = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, preserveParens: true };
  const parsed = (source: string) => ({ source, tree: parse(source, { ecmaVersion: 'latest', ...options }) });
  try {
    return parsed(written);
  } catch {
    // An `await` in a plain callback is a syntax error, and the ones that are needed are put back.
    const source = tools.reduce((rest, tool) => rest.replaceAll(`await ${tool}(`, `${tool}(`), written);
    try {
      return parsed(source);
    } catch (error) {
      const cause = (error as Error).message.replace(/ \(\d+:\d+\)$/, '');
      throw new Error(
        `An earlier program had a syntax error: ${cause}. Write plain JavaScript, with no types and no imports.`,
      );
    }
  }
}

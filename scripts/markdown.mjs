const FENCE = /^( *)(`{3,})(.*)\n([\s\S]*?)^ *\2`*[ \t]*$/gm;
const CODE_OR_LINK = /^ *(`{3,}).*\n[\s\S]*?^ *\1|(`+)[^\n]*?\2|!?\[((?:[^[\]]|\[[^\]]*\])*)\]\(([^)\s]+)\)/gm;

/** The fenced blocks, each with the line of its opening fence. */
export const codeBlocks = (text) =>
  [...text.matchAll(FENCE)].map(({ 3: info, 4: code, index }) => ({
    language: info.trim().split(' ')[0],
    code,
    line: text.slice(0, index).split('\n').length,
  }));

/** Gives each relative link to `change`, which returns its new path, or nothing to leave only its label. */
export const mapLinks = (text, change) =>
  text.replace(CODE_OR_LINK, (whole, _fence, _ticks, label, target) => {
    if (!target || /^[a-z]+:/.test(target)) return whole;
    const [path, anchor] = target.split('#');
    const changed = change(decodeURI(path), anchor);
    if (changed === undefined) return label;
    return `${whole.slice(0, -target.length - 1)}${encodeURI(changed)}${anchor ? `#${anchor}` : ''})`;
  });

export function relativeLinks(text) {
  const links = [];
  mapLinks(text, (path, anchor) => void links.push({ path, anchor }));
  return links;
}

/** The anchors of the headings, as GitHub makes them. */
export const anchors = (text) =>
  [...text.replace(FENCE, '').matchAll(/^#+ +(.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

export interface Markup {
  readonly source: string;
}

type Piece = Markup | string | number | undefined | false | readonly Piece[];

function render(piece: Piece): string {
  if (piece === undefined || piece === false) return '';
  if (typeof piece !== 'object') return String(piece).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return 'source' in piece ? piece.source : piece.map(render).join('');
}

/** A template in which every value is escaped, unless this same tag made it. */
export const html = (literals: TemplateStringsArray, ...pieces: Piece[]): Markup => ({
  source: literals.reduce((source, literal, at) => source + render(pieces[at - 1]) + literal),
});

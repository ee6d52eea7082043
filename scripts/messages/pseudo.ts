// A made-up language for the tests, generated from the English. Like Chinese, it has wide
// characters and no spaces, and it takes a sentence's arguments in the opposite order. Code in
// backticks stays as it is. `node scripts/messages/pseudo.ts FOLDER` writes its catalogues.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import { DIALECTS, ENGLISH, readCatalogues } from "./catalogues.ts";

const GLYPHS = "天地玄黄宇宙洪荒日月盈辰宿列张寒来暑往秋收冬藏云雨";
const PUNCTUATION: Record<string, string> = { ",": "，", ".": "。", ";": "；", ":": "：" };
/** So that a sentence comes out a little wider than the English. */
const GLYPHS_PER_LETTER = 0.6;

function disguise(prose: string): string {
  const glyph = (letter: string): string => GLYPHS[letter.charCodeAt(0) % GLYPHS.length] ?? "";
  return prose
    .replace(/[a-z_]\w*/gi, (word) =>
      [...word.slice(0, Math.ceil(word.length * GLYPHS_PER_LETTER))].map(glyph).join(""),
    )
    .replace(/[,.;:](?= |$)/g, (mark) => PUNCTUATION[mark] ?? mark)
    .replaceAll(" ", "");
}

/** A placeable outside code, or code with the placeables in it, is one argument. */
type Piece = { prose: string } | { argument: ftl.PatternElement[] };

function piecesOf(pattern: ftl.Pattern): Piece[] {
  const pieces: Piece[] = [];
  let code: ftl.PatternElement[] | undefined;
  for (const element of pattern.elements) {
    if (element instanceof ftl.Placeable) {
      if (code) code.push(element);
      else pieces.push({ argument: [translatePlaceable(element)] });
      continue;
    }
    for (const part of element.value.split(/(`)/)) {
      if (part === "`" && !code) {
        code = [new ftl.TextElement(part)];
        pieces.push({ argument: code });
      } else if (code) {
        code.push(new ftl.TextElement(part));
        if (part === "`") code = undefined;
      } else {
        pieces.push({ prose: disguise(part) });
      }
    }
  }
  return pieces;
}

function translatePlaceable({ expression }: ftl.Placeable): ftl.Placeable {
  if (expression instanceof ftl.StringLiteral) expression.value = disguise(expression.value);
  if (expression instanceof ftl.SelectExpression) {
    for (const variant of expression.variants) translate(variant.value);
  }
  return new ftl.Placeable(expression);
}

function translate(pattern: ftl.Pattern): void {
  const pieces = piecesOf(pattern);
  const moved = pieces.flatMap((piece) => ("argument" in piece ? [piece.argument] : []));
  pattern.elements = pieces.flatMap((piece) => {
    if ("argument" in piece) return moved.pop() ?? [];
    return piece.prose ? [new ftl.TextElement(piece.prose)] : [];
  });
}

/** The same catalogue in the pseudo-language. */
export function pseudoTranslate(english: string): string {
  const resource = ftl.parse(english, {});
  for (const entry of resource.body) {
    if (!(entry instanceof ftl.Message)) continue;
    for (const { value } of [entry, ...entry.attributes]) if (value) translate(value);
  }
  return ftl.serialize(resource, {});
}

export function writePseudoLanguage(folder: string): void {
  for (const dialect of ["", ...DIALECTS]) {
    mkdirSync(join(folder, dialect), { recursive: true });
    for (const { stem, text } of readCatalogues(join(ENGLISH, dialect))) {
      writeFileSync(join(folder, dialect, `${stem}.ftl`), pseudoTranslate(text));
    }
  }
}

if (import.meta.main) writePseudoLanguage(process.argv[2] ?? "build/pseudo");

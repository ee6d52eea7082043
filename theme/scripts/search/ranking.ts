// Ranks the site's sections for a query. Readers look for pasted error messages, parts of CUDA's
// names, `<<<` and Chinese terms, and the theme's own index splits or drops all of those.

export interface Section {
  location: string;
  title: string;
  prose: string;
  code: string;
}

export interface Hit {
  section: Section;
  score: number;
  /** The query's words that the section has, the rarest first. */
  found: string[];
}

/** Chinese has no spaces, so each character is a word, and its terms are found as phrases. */
const WORD = /<<<|>>>|\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu;
const KEY_SEPARATOR = / · |，|, /;
const MOST_WORDS = 64;

const IN_PAGE_TITLE = 14;
const IN_TITLE = 3;
/** The lesson that first speaks of a thing is the one that explains it. */
const AS_FIRST_MENTION = 3;
const IN_CODE = 0.3;
const AS_PHRASE = 2;
const AS_KEY = 6;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** Words with a space on either side, so that `includes` finds whole words and phrases. */
const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** How often `word` or its plural occurs. The start of a word counts less, and its middle still less. */
function occurrences(word: string, text: string): number {
  const isEdge = (at: number): boolean => text[at] === " " || text[at] === "_";
  let count = 0;
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
    const end = at + word.length;
    if (isEdge(at - 1)) count += isEdge(end) || text.startsWith("s ", end) ? 1 : 0.3;
    else if (word.length >= 4) count += 0.1;
  }
  return count;
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** A second mention adds less than the first, and a tenth next to nothing. */
const saturate = (count: number): number => (3 * count) / (count + 2);

export class Ranking {
  readonly #sections;

  constructor(sections: Section[]) {
    this.#sections = sections.map((section) => ({
      section,
      title: spaced(section.title),
      prose: spaced(section.prose),
      code: spaced(section.code),
      // A table's entry has several names: an error's message and code, or a term's translations.
      keys: [section.title, ...section.title.split(KEY_SEPARATOR)].map(spaced),
    }));
  }

  /** The sections that have most of the query, or whose name it quotes. The best come first. */
  hits(query: string): Hit[] {
    const phrase = spaced(query);
    const words = [...new Set(wordsOf(query))].slice(0, MOST_WORDS).map((w) => this.#weigh(w));
    const known = words.filter(({ rarity }) => rarity > 0).sort((a, b) => b.rarity - a.rarity);
    const rarityOf = (some: typeof known): number => sum(some.map(({ rarity }) => rarity));
    const hits = this.#sections.flatMap(({ section, keys, prose, code }, index) => {
      const found = known.filter(({ strengths }) => strengths[index]);
      const share = rarityOf(found) / rarityOf(known);
      const quoted = keys
        .filter((key) => phrase.includes(key))
        .map((key) => rarityOf(found.filter(({ word }) => key.includes(` ${word} `))));
      const named = Math.max(0, ...quoted) * (keys.includes(phrase) ? 2 : 1);
      if (!(share > 0.5 || named > 0)) return [];
      const mentions = sum(found.map(({ rarity, strengths }) => rarity * (strengths[index] ?? 0)));
      const inOrder = words.length > 1 && (prose.includes(phrase) || code.includes(phrase));
      const score = mentions * share * (inOrder ? AS_PHRASE : 1) + AS_KEY * named * share;
      return [{ section, score, found: found.map(({ word }) => word) }];
    });
    return hits.sort((a, b) => b.score - a.score);
  }

  /** How much each section is about `word`, and how rare the word is: 0 if it is nowhere. */
  #weigh(word: string): { word: string; strengths: number[]; rarity: number } {
    const first = this.#sections.find(
      ({ section, prose }) =>
        section.location.startsWith("lessons/") && occurrences(word, prose) >= 1,
    );
    const strengths = this.#sections.map((each) => {
      const { section, title, prose, code } = each;
      const inTitle = section.location.includes("#") ? IN_TITLE : IN_PAGE_TITLE;
      return (
        inTitle * Math.min(1, occurrences(word, title)) +
        saturate(occurrences(word, prose) + IN_CODE * occurrences(word, code)) +
        (each === first ? AS_FIRST_MENTION : 0)
      );
    });
    const sections = strengths.filter(Boolean).length;
    return { word, strengths, rarity: sections && Math.log(1 + strengths.length / sections) };
  }
}

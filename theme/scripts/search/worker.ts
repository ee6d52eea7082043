// Stands in for Material's search worker: it takes the same messages, and gives results in the
// form that Material's search box draws.
import { type Hit, Ranking, type Section, wordsOf } from "./ranking.ts";

/** A section as the theme's plugin writes it. Its title and text are HTML. */
interface Indexed {
  location: string;
  title: string;
  text: string;
}

interface Result extends Indexed {
  score: number;
  /** Whether the section has each word. The page that opens marks those that it has. */
  terms: Record<string, boolean>;
}

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3] as const;
type Message =
  { type: typeof SETUP; data: { docs: Indexed[] } } | { type: typeof QUERY; data: string };

const HAN = /\p{sc=Han}/u;
const LISTING = /<pre>.*?<\/pre>/gs;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
const EXCERPT = { before: 60, length: 220 };
/** What a page's other sections add to its best one. */
const OTHER_SECTIONS = [1, 0.3, 0.2, 0.1];

const plain = (html: string): string =>
  html
    .replace(/<\/(?:p|li|pre)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(/\s+/g, " ");

const escaped = (text: string): string => text.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);

const pageOf = (location: string): string => location.replace(/#.*/, "");

function toSection({ location, title, text }: Indexed): Section {
  const code = plain(text.match(LISTING)?.join("") ?? "");
  return { location, title: plain(title), prose: plain(text.replace(LISTING, " ")), code };
}

/** Words hold nothing that a regular expression takes for its own. */
function marked(text: string, words: string[]): string {
  if (words.length === 0) return escaped(text);
  const pieces = text.split(new RegExp(`(${words.join("|")})`, "i")).map(escaped);
  return pieces.map((piece, at) => (at % 2 ? `<mark>${piece}</mark>` : piece)).join("");
}

/** The text around the first mention of `word`, cut between words. */
function excerpt({ prose, code }: Section, word = ""): string {
  const text = [prose, code].find((each) => each.toLowerCase().includes(word)) ?? prose;
  if (text.length <= EXCERPT.length) return text;
  const start = text.lastIndexOf(" ", text.toLowerCase().indexOf(word) - EXCERPT.before) + 1;
  const end = text.indexOf(" ", start + EXCERPT.length);
  return `${start > 1 ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

function toResult({ section, score, found }: Hit, words: string[]): Result {
  const telling = found.filter((word) => word.length > 2 || HAN.test(word));
  // Marking every word of a message would speckle the page that opens, which cannot mark `<<<`.
  const onPage = telling.filter((word, at) => HAN.test(word) || (at < 2 && !/[<>]/.test(word)));
  const terms = words
    .filter((word) => !found.includes(word) || onPage.includes(word))
    .map((word) => [word, found.includes(word)]);
  return {
    location: section.location,
    title: marked(section.title, telling),
    text: `<p>${marked(excerpt(section, found[0]), telling)}</p>`,
    score,
    terms: Object.fromEntries(terms),
  };
}

let ranking = new Ranking([]);
let titles = new Map<string, string>();

/** A page's results, headed by its title, which leads to the best of them. */
function headed(page: string, [best, ...rest]: [Result, ...Result[]]): Result[] {
  if (best.location === page) return [best, ...rest];
  const heading = { ...best, title: escaped(titles.get(page) ?? ""), text: "", score: 0 };
  // With no result for the page itself, Material takes the last one as the heading.
  return [best, ...rest.filter(({ location }) => location !== page), heading];
}

function byPage(query: string, hits: Hit[]): Map<string, Result[]> {
  const words = wordsOf(query);
  const pages = new Map<string, [Result, ...Result[]]>();
  for (const hit of hits) {
    const [page, result] = [pageOf(hit.section.location), toResult(hit, words)];
    if (!pages.get(page)?.push(result)) pages.set(page, [result]);
  }
  const scoreOf = (results: Result[]): number =>
    OTHER_SECTIONS.reduce((total, weight, at) => total + weight * (results[at]?.score ?? 0), 0);
  const ordered = [...pages].sort(([, a], [, b]) => scoreOf(b) - scoreOf(a));
  return new Map(ordered.map(([page, results]) => [page, headed(page, results)]));
}

/** A Chinese term finds its entry in the glossary, and then the pages about the English one. */
function search(query: string): Result[][] {
  const hits = ranking.hits(query);
  const pages = byPage(query, hits);
  const entry = hits[0]?.section.title ?? "";
  if (HAN.test(query) && HAN.test(entry)) {
    const english = entry.replace(/ · .*/, "");
    for (const [page, results] of byPage(english, ranking.hits(english))) {
      if (!pages.has(page)) pages.set(page, results);
    }
  }
  return [...pages.values()];
}

addEventListener("message", ({ data: message }: MessageEvent<Message>) => {
  if (message.type === SETUP) {
    const sections = message.data.docs.map(toSection);
    ranking = new Ranking(sections);
    titles = new Map(sections.map(({ location, title }) => [location, title]));
    postMessage({ type: READY });
  } else {
    postMessage({ type: RESULT, data: { items: search(message.data) } });
  }
});

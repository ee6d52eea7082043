// Offers the names that fit the word being typed. Nothing is chosen until the learner chooses it.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";
import type { KnownName } from "../../protocol.ts";
import type { Context } from "../editor.ts";
import { card } from "./card.ts";
import { ask, caretAt } from "./questions.ts";

const WORD = /[\p{L}\p{N}_]*$/u;
const MEMBER = /(\.|->|::)[\p{L}\p{N}_]*$/u;
/** A name of one letter is typed sooner than it is chosen. */
const SHORTEST_WORD = 2;

/** The declaration without the name: a function's parameters, or else the type. */
function detailOf({ text, kind, declarations: [first = ""] }: KnownName): string | undefined {
  const at = first.search(new RegExp(`(?<![^\\s*&])${text.replaceAll("$", "\\$")}(?!\\w)`));
  if (at < 0 || kind === "type" || kind === "namespace") return undefined;
  const after = first.slice(at + text.length);
  const whole = kind !== "function" && !first.startsWith("#");
  return ((whole ? first.slice(0, at).trimEnd() : "") + after).trim();
}

const optionOf = (name: KnownName): Completion => ({
  label: name.text,
  type: name.kind,
  detail: detailOf(name),
  info: () => card(name),
  boost: name.own ? 2 : Number(name.lesson !== undefined),
});

/** Gives the names that could stand at the caret. */
type Names = (asked: CompletionContext) => KnownName[] | Promise<KnownName[]>;

export const compilersNames =
  (context: Context): Names =>
  async ({ state, pos }) =>
    (await ask("complete", caretAt(context, state, pos)))?.names ?? [];

async function complete(names: Names, asked: CompletionContext): Promise<CompletionResult | null> {
  const { pos, explicit } = asked;
  const typed = asked.matchBefore(WORD)?.text ?? "";
  if (asked.view?.compositionStarted) return null;
  if (!explicit && typed.length < SHORTEST_WORD && !asked.matchBefore(MEMBER)) return null;
  return listFor(pos - typed.length, typed, typed, await names(asked));
}

/** Narrows the list at once as the word grows, so that Tab never meets one that is out of date. */
function listFor(
  from: number,
  asked: string,
  typed: string,
  names: readonly KnownName[],
): CompletionResult | null {
  const fitting = names.filter(({ text }) => text.toLowerCase().includes(typed.toLowerCase()));
  // A name that is already whole needs no list.
  if (fitting.every(({ text }) => text === typed)) return null;
  return {
    from,
    options: fitting.map(optionOf),
    update: (_, start, end, { state, view }) => {
      const word = state.sliceDoc(start, end);
      const grown = word.startsWith(asked) && !view?.compositionStarted;
      return grown ? listFor(start, asked, word, names) : null;
    },
  };
}

const acceptFirstOrChosen: Command = (view) =>
  (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
  acceptCompletion(view);

/** The key goes on to the editor, so that Escape and then Tab always leaves it. */
const close: Command = (view) => {
  closeCompletion(view);
  return false;
};

export const completion = (names: Names): Extension => [
  autocompletion({
    override: [(asked) => complete(names, asked)],
    selectOnOpen: false,
    defaultKeymap: false,
    icons: false,
  }),
  Prec.highest(
    keymap.of([
      { key: "Ctrl-Space", run: startCompletion },
      { mac: "Alt-i", run: startCompletion },
      { key: "ArrowDown", run: moveCompletionSelection(true) },
      { key: "ArrowUp", run: moveCompletionSelection(false) },
      { key: "Enter", run: acceptCompletion },
      { key: "Tab", run: acceptFirstOrChosen },
      { key: "Escape", run: close },
    ]),
  ),
];

// <warpwalk-progress>: how far the learner has come, where to go on, and export and import.
import joinWords from "../../../messages/en/join.ftl";
import overviewWords from "../../../messages/en/overview.ftl";
import storeWords from "../../../messages/en/store.ftl";
import { PROGRESS_KEY, type Progress } from "../store/progress.ts";
import { msg, sentences, series } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h, messageOf, readSpec, replace, siteUrl } from "../ui/dom.ts";
import { chooseFiles, download } from "../ui/files.ts";
import { Notices } from "../ui/notices.ts";
import { progress } from "./record.ts";

interface Lesson {
  id: string;
  title: string;
  url: string;
  exercises: string[];
}

const MAX_IMPORT_BYTES = 5_000_000;

type Standing = "new" | "begun" | "done";

/** An exercise's answer in Python is kept beside that in C++, and either solves it. */
const PYTHON = ".py";
const keysOf = (exercise: string): string[] => [exercise, exercise + PYTHON];
const isSolved = (exercise: string, answers: Progress["answers"]): boolean =>
  keysOf(exercise).some((key) => answers[key]?.solved);

/** A lesson is done when its exercises are solved. One without any needs only to be opened. */
function standing({ id, exercises }: Lesson, { lessons, answers }: Progress): Standing {
  const begun = id in lessons || exercises.flatMap(keysOf).some((key) => key in answers);
  if (!begun) return "new";
  return exercises.every((name) => isSolved(name, answers)) ? "done" : "begun";
}

/** The first lesson that is not done, looking from the one that was opened last. */
function nextLesson(lessons: Lesson[], record: Progress): Lesson | undefined {
  const times = lessons.map(({ id }) => record.lessons[id] ?? 0);
  const last = times.indexOf(Math.max(...times));
  const order = [...lessons.slice(last), ...lessons.slice(0, last)];
  return order.find((lesson) => standing(lesson, record) !== "done");
}

function nameOf(key: string): string {
  const words = key.replaceAll("-", " ");
  if (!words.endsWith(PYTHON)) return words;
  return msg("overview-in-python", { exercise: words.slice(0, -PYTHON.length) });
}

const namesOf = (keys: string[]): string => series(keys.map(nameOf));

export class Overview {
  static readonly catalogues = [joinWords, overviewWords, storeWords];
  readonly #lessons: Lesson[];
  readonly #summary = h("div", { class: "ww-overview" });
  readonly #notices = new Notices();

  constructor(root: HTMLElement) {
    this.#lessons = readSpec<{ lessons: Lesson[] }>(root).lessons;
    const save = (): void =>
      download("warpwalk-progress.json", "application/json", progress.export());
    const load = (): void => chooseFiles(false, ([file]) => file && void this.#import(file));
    const footer = h(
      "div",
      { class: "ww-actions" },
      h("small", {}, msg("store-caution")),
      button(msg("overview-export"), "download", save),
      button(msg("overview-import"), "upload", load),
    );
    root.append(this.#summary, footer, this.#notices.element);
    this.#render();
    addEventListener("pageshow", () => this.#render());
    addEventListener("storage", ({ key }) => key === PROGRESS_KEY && this.#render());
  }

  #render(): void {
    const record = progress.load();
    const exercises = this.#lessons.flatMap((lesson) => lesson.exercises);
    const solved = exercises.filter((name) => isSolved(name, record.answers)).length;
    const standings = this.#lessons.map((lesson) => standing(lesson, record));
    const done = standings.filter((each) => each === "done").length;
    const tally = msg("overview-tally", {
      done,
      lessons: standings.length,
      solved,
      exercises: exercises.length,
    });

    const next = nextLesson(this.#lessons, record);
    const fresh = standings.every((each) => each === "new");
    const onward = next
      ? h(
          "a",
          { class: "ww-button ww-button-primary", href: siteUrl(next.url) },
          h("span", {}, msg(fresh ? "overview-start" : "overview-go-on", { title: next.title })),
        )
      : h("span", { class: "ww-passed" }, msg("overview-finished"));
    const dots = this.#lessons.map(({ title, url }, at) => {
      const label = msg("overview-lesson", {
        number: at + 1,
        title,
        standing: standings[at] ?? "new",
      });
      const attributes = {
        class: `ww-lesson-${standings[at]}`,
        href: siteUrl(url),
        title: label,
        "aria-label": label,
      };
      return h("a", attributes, String(at + 1));
    });
    replace(this.#summary, h("b", {}, tally), onward, h("div", { class: "ww-lessons" }, ...dots));
  }

  async #import(file: File): Promise<void> {
    try {
      if (file.size > MAX_IMPORT_BYTES) throw new Error(msg("overview-too-large"));
      const { count, replaced, kept, undo } = progress.import(await file.text());
      const summary = sentences([
        msg("overview-imported", { count }),
        replaced.length > 0 && msg("overview-replaced", { exercises: namesOf(replaced) }),
        kept.length > 0 && msg("overview-kept", { exercises: namesOf(kept) }),
      ]);
      const run = (): void => {
        const failure = undo();
        if (failure)
          this.#notices.say("import", "problem", msg("overview-not-undone", { cause: failure }));
        this.#render();
      };
      this.#notices.say("import", "info", summary, { label: msg("viewer-undo"), run });
      this.#render();
    } catch (error) {
      const text = msg("overview-not-imported", { file: file.name, cause: messageOf(error) });
      this.#notices.say("import", "problem", text);
    }
  }
}

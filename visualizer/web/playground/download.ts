// The Download button: a zip that nvcc builds, after a word about whatever would stop it, or one
// that Python runs.
import { Session } from "../engine/session.ts";
import type { Program } from "../program/program.ts";
import { zipScript } from "../program/script_zip.ts";
import { defineWords } from "../program/words.ts";
import { zipProgram, zipStem } from "../program/zip.ts";
import type { BuildPlan, Harness, Obstacle } from "../protocol.ts";
import { msg, SLOT } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h, inBold, messageOf } from "../ui/dom.ts";
import { download } from "../ui/files.ts";
import type { DataFiles } from "./data_files.ts";

const session = new Session();

function describe({ file, line, message, advice }: Obstacle): HTMLElement {
  return h(
    "li",
    {},
    ...inBold(`${file}:${line}`, msg("playground-obstacle", { place: SLOT, message, advice })),
  );
}

function askFirst(root: HTMLElement, content: HTMLElement[], proceed: () => void): void {
  const onclick = (): void => {
    dialog.close();
    proceed();
  };
  const anyway = button(msg("playground-download-anyway"), "download", onclick, "primary");
  const actions = h("div", { class: "ww-actions" }, anyway);
  const dialog = showDialog(root, msg("playground-before-download"), ...content, actions);
}

export async function downloadScript(program: Program, data: DataFiles): Promise<void> {
  const zip = zipScript(program, await data.attachments(program));
  download(`${zipStem(program)}.zip`, "application/zip", zip);
}

/** A file with no `main` is saved with the one that is written for it, to run as `harness` does. */
export async function downloadProgram(
  root: HTMLElement,
  current: Program,
  data: DataFiles,
  harness?: Harness,
): Promise<void> {
  const program = structuredClone(current);
  const attachments = await data.attachments(program);
  const save = (plan?: BuildPlan): void =>
    download(`${zipStem(program)}.zip`, "application/zip", zipProgram(program, plan, attachments));
  const { files } = program;
  const request = { files, defines: defineWords(program.defines), function: harness?.function };
  let plan: BuildPlan;
  try {
    plan = await session.call("build_plan", { ...request, attachments });
  } catch (error) {
    // Download is also how a learner keeps their work, so it must never fail.
    const text = msg("playground-no-plan", { cause: messageOf(error) });
    return askFirst(root, [h("p", {}, text)], () => save());
  }
  const { harnessed } = plan;
  if (harnessed) {
    program.files = files.map((file) => (file.name === harnessed.name ? harnessed : file));
    // The sizes in view may be those of an earlier text.
    program.args =
      harness?.host && harnessed.text.endsWith(harness.host.text) ? harness.arguments : [];
  }
  if (plan.obstacles.length === 0) return save(plan);
  const about = h("p", {}, msg("playground-obstacles"));
  askFirst(root, [about, h("ul", {}, ...plan.obstacles.map(describe))], () => save(plan));
}

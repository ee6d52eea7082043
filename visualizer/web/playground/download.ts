// The Download button: a zip that nvcc builds, after a word about whatever would stop it.
import { Session } from "../engine/session.ts";
import type { Program } from "../program/program.ts";
import { defineWords } from "../program/words.ts";
import { zipProgram, zipStem } from "../program/zip.ts";
import type { BuildPlan, Obstacle } from "../protocol.ts";
import { msg, SLOT } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { showDialog } from "../ui/dialog.ts";
import { h, inBold, messageOf } from "../ui/dom.ts";
import { download } from "../ui/files.ts";

const session = new Session();

function save(program: Program, plan?: BuildPlan): void {
  download(`${zipStem(program)}.zip`, "application/zip", zipProgram(program, plan));
}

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

export async function downloadProgram(root: HTMLElement, current: Program): Promise<void> {
  const program = structuredClone(current);
  const request = { files: program.files, defines: defineWords(program.defines) };
  let plan: BuildPlan;
  try {
    plan = await session.call("build_plan", request);
  } catch (error) {
    // Download is also how a learner keeps their work, so it must never fail.
    const text = msg("playground-no-plan", { cause: messageOf(error) });
    return askFirst(root, [h("p", {}, text)], () => save(program));
  }
  if (plan.obstacles.length === 0) return save(program, plan);
  const about = h("p", {}, msg("playground-obstacles"));
  askFirst(root, [about, h("ul", {}, ...plan.obstacles.map(describe))], () => save(program, plan));
}

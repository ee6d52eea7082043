// "Try other schedules": runs a whole program again in other orders, and goes to one that matters.
import type { Player } from "../engine/player.ts";
import { msg } from "../text/msg.ts";
import { button } from "../ui/buttons.ts";
import { h } from "../ui/dom.ts";
import type { Notices } from "../ui/notices.ts";
import type { Owner } from "./harnessing.ts";

/** The row that offers it, which is there once a program has launched a kernel and ended. */
export function scheduleTrials(player: Player, notices: Notices, owner: Owner): HTMLElement {
  const start = async (): Promise<void> => {
    notices.clear("schedules");
    if ((await owner.catchUp()) && player.state?.schedulable) player.send("schedules", {});
  };
  const row = h(
    "div",
    { class: "ww-schedules", hidden: true },
    button(msg("playground-try-schedules"), "shuffle", () => void start()),
    h("small", {}, msg("playground-schedules-help")),
  );
  // What was found holds for the run that shows it, and for no later one.
  let explained = false;
  player.on("start", () => {
    if (!explained) notices.clear("schedules");
    explained = false;
  });
  player.on("state", ({ schedulable, schedules }) => {
    row.hidden = !schedulable;
    if (!schedules) return;
    const { summary, schedule } = schedules;
    if (schedule === undefined) return notices.say("schedules", "info", summary);
    const before = owner.program().schedule;
    const text = msg("playground-on-schedule", { summary, schedule });
    const label = msg("playground-back-to-schedule", { schedule: before });
    notices.say("schedules", "problem", text, {
      label,
      run: () => owner.rerun({ schedule: before }),
    });
    explained = true;
    owner.rerun({ schedule });
  });
  return row;
}

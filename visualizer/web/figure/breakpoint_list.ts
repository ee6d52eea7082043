// Breakpoints that last only as long as their figure.
import type { BreakpointStore } from "../panels/debugger.ts";
import type { Breakpoint } from "../protocol.ts";

export function breakpointList(initial: Breakpoint[]): BreakpointStore {
  let all: Breakpoint[] = initial.map((each) => ({ condition: "", ...each }));
  return {
    list: () => all,
    set(changed) {
      const others = all.filter(({ line }) => line !== changed.line);
      all = changed.condition === undefined ? others : [...others, changed];
      all.sort((a, b) => a.line - b.line);
    },
  };
}

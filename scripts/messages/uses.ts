// Every place in the project that names a message.
import { type Call, findCalls, findPreludeCalls } from "./calls.ts";
import { ROOT } from "./catalogues.ts";
import { readFiles } from "./files.ts";

function callsIn(pattern: string, find: (file: string, source: string) => Call[]): Call[] {
  return readFiles(ROOT, pattern).flatMap(([file, source]) => find(file, source));
}

export function allCalls(): Call[] {
  return [
    ...callsIn(
      "{visualizer/src,visualizer/web,theme,scripts/course,python/warpwalk}/**/*.{cpp,h,ts,py,html}",
      findCalls,
    ),
    ...callsIn("visualizer/prelude/**", findPreludeCalls),
  ];
}

// Packs a Python program as a zip, with the commands that run it on a GPU.
import type { Attachment } from "../engine/messages.ts";
import { msg } from "../text/msg.ts";
import { isScript } from "./language.ts";
import type { Program } from "./program.ts";
import { commandLine, zipWith } from "./zip.ts";

/** As lesson 23 installs them. numba-cuda uses a name that NumPy 2.5 removed. */
const PACKAGES = '"numba-cuda[cu13]" "numpy<2.5"';
const FURTHER_PACKAGES = { matplotlib: "matplotlib", numba_cuda_mlir: '"numba-cuda-mlir[cu13]"' };

function instructions(program: Program, script: string, constants: string[]): string {
  const imports = (module: string): boolean =>
    program.files.some(({ text }) => new RegExp(`^\\s*(from|import) ${module}\\b`, "m").test(text));
  const further = Object.entries(FURTHER_PACKAGES).filter(([module]) => imports(module));
  const lines = constants.map((line) => `    ${line}\n`).join("");
  return `${msg("playground-zip-python-needs")}

${msg("playground-zip-python-install")}

    python3 -m venv .venv
    source .venv/bin/activate
    pip install ${[PACKAGES, ...further.map(([, name]) => name)].join(" ")}

${lines && `${msg("playground-zip-python-constants")}\n\n${lines}\n`}${msg("playground-zip-python-run")}

    ${commandLine(program, "python", script)}
`;
}

/** As the simulator reads it, a word is a string. */
function assignment(name: string, value: string): string {
  const isWord = /^(?!(True|False|None)$)[A-Za-z_]\w*$/.test(value);
  return `${name} = ${isWord ? `"${value}"` : value}`;
}

/** Writes in the constants that the script sets plainly, and gives the assignments that are left. */
function withConstants(script: string, defines: Program["defines"]) {
  let text = script;
  const left: string[] = [];
  for (const [name, value] of Object.entries(defines)) {
    const plain = new RegExp(`^${name} *=[\\w .+*/<-]*[\\w.](?= *(#|$))`, "m");
    if (plain.test(text)) text = text.replace(plain, () => assignment(name, value));
    else left.push(assignment(name, value));
  }
  return { text, left };
}

export function zipScript(program: Program, data: readonly Attachment[]): Uint8Array<ArrayBuffer> {
  const script = program.files.find(({ name }) => isScript(name));
  const { text, left } = withConstants(script?.text ?? "", program.defines);
  const files = program.files.map((file) => (file === script ? { ...file, text } : file));
  const howToRun = { name: "RUN.txt", text: instructions(program, script?.name ?? "", left) };
  return zipWith({ ...program, files }, [howToRun], data);
}

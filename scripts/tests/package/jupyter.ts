// Jupyter Notebook on loopback, whose kernel is a fresh environment with the wheel installed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Jupyter {
  /** Where the notebooks are. */
  folder: string;
  addressOf(notebook: string): string;
  close(): Promise<void>;
}

function installKernel(home: string): void {
  const python = join(home, "environment/bin/python");
  const venv = ["--system-site-packages", "--without-pip", join(home, "environment")];
  execFileSync("python", ["-m", "venv", ...venv]);
  const wheels = globSync("build/package/*.whl");
  const install = ["--python", python, "install", "--no-index", "--no-compile", ...wheels];
  execFileSync("python", ["-m", "pip", "--quiet", ...install]);
  const argv = [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"];
  const folder = join(home, "data/kernels/wheel");
  mkdirSync(folder, { recursive: true });
  const kernel = { argv, display_name: "Wheel", language: "python" };
  writeFileSync(join(folder, "kernel.json"), JSON.stringify(kernel));
}

export async function startJupyter(): Promise<Jupyter> {
  const home = mkdtempSync(join(tmpdir(), "warpwalk-jupyter-"));
  const folder = join(home, "notebooks");
  mkdirSync(folder);
  installKernel(home);
  const options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"];
  const server = spawn("python", ["-m", "notebook", ...options, "--expose-app-in-browser"], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: home, JUPYTER_DATA_DIR: join(home, "data") },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let said = "";
  await new Promise<void>((resolve, reject) => {
    server.stderr.on("data", (text) => {
      said += text;
      if (said.includes("To access the server")) resolve();
    });
    server.on("exit", () => reject(new Error(said)));
  });
  const record = join(home, `data/runtime/jpserver-${server.pid}.json`);
  const { url, token } = JSON.parse(readFileSync(record, "utf8"));
  return {
    folder,
    addressOf: (notebook) => `${url}notebooks/${notebook}?token=${token}`,
    async close() {
      server.kill();
      await once(server, "exit");
      rmSync(home, { recursive: true });
    },
  };
}

export function writeNotebook(path: string, sources: string[]): void {
  const blank = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  const cells = sources.map((source, at) => ({ ...blank, id: `cell-${at}`, source }));
  const metadata = { kernelspec: { name: "wheel", display_name: "Wheel", language: "python" } };
  writeFileSync(path, JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
}

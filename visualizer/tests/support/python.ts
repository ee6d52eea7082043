// Pyodide in Node, with the package as the browser gets it, for a module that runs scripts.
import { loadPyodide } from "pyodide";
import { pythonArchives } from "../../../scripts/resources/python.ts";
import type { Link } from "../../web/engine/module.ts";

export async function loadPython(): Promise<(link: Link) => void> {
  const [pyodide, { ourPackage }] = await Promise.all([loadPyodide(), pythonArchives()]);
  pyodide.unpackArchive(new Uint8Array(ourPackage), "zip", { extractDir: "/" });
  const { run } = pyodide.pyimport("warpwalk.browser");
  return (link) => {
    const ask = (request, data) => {
      link.send(request, data.toJs());
      while (link.work());
      return link.reply();
    };
    run(ask, () => link.bytes());
  };
}

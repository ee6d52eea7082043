// Formats messages for the site's build, since Python's Fluent library is not on conda-forge. Each
// line in is `[id, arguments]` as JSON, and each line out is the text as JSON.
import { createInterface } from "node:readline";
import { Catalogue } from "../../visualizer/web/text/catalogue.ts";
import { ENGLISH, readCatalogues } from "./catalogues.ts";

const catalogue = new Catalogue("en");
for (const folder of [ENGLISH, process.env.WARPWALK_MESSAGES]) {
  for (const { text } of folder ? readCatalogues(folder) : []) catalogue.add(text);
}
for await (const line of createInterface(process.stdin)) {
  const [id, values] = JSON.parse(line);
  console.log(JSON.stringify(catalogue.format(id, values)));
}

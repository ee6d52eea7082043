// Drives one playground through many scripts, since Python takes seconds to start.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { encodeFragment } from "../../web/store/link.ts";
import { eventually, playground, shows, spy } from "./driving.ts";
import { launchChromium, newPage, serveSite } from "./support.ts";

/** Opens it for a file of tests. A test fails if the page logs an error that `errors` still holds. */
export async function usePlayground() {
  const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  after(async () => {
    await browser.close();
    site.close();
  });
  const { page, errors } = await newPage(browser);
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await page.addInitScript(spy);
  await page.goto(`${site.url}playground/`);
  const opened = await playground(page);
  let count = 0;

  /** Follows a link to the script, and waits only until its run has begun. */
  async function begin(text, { name = "main.py", args = [], options = {} } = {}) {
    const title = `Script ${++count}`;
    const program = { files: [{ name, text }], args, defines: {}, input: "", schedule: 0 };
    const fragment = await encodeFragment({ title, program, options });
    await page.evaluate((hash) => location.assign(hash), fragment);
    await shows(opened.root.locator(".ww-title"), new RegExp(`^${title}$`));
  }

  return {
    ...opened,
    site,
    errors,
    requested,
    verdict: opened.root.locator(".ww-verdict"),
    begin,
    async run(text, settings) {
      await begin(text, settings);
      await opened.root.locator('.ww-picture[data-state="ready"]').waitFor({ timeout: 60_000 });
    },
    hasFiles: (...names) =>
      eventually(async () => {
        const tabs = opened.root.getByRole("tablist", { name: "Files" }).getByRole("tab");
        assert.deepEqual(await tabs.allTextContents(), names);
      }),
  };
}

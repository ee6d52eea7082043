// Python's sandbox: how it arrives, what it cannot reach, and how a script is ended.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { editorText, eventually, press, retype, shows } from "./driving.ts";
import { usePlayground } from "./scripting.ts";

const PYTHONS_FILE = /\/(pyodide|python-(library|package)|sandbox)[.-]/;

/** Stands for any other site. It counts connections, so a request need not even be whole. */
let connections = 0;
const outside = createServer((_, response) => response.end()).on("connection", () => connections++);
await new Promise((resolve) => outside.listen(0, "127.0.0.1", resolve));
const { port } = outside.address();
after(() => outside.close().closeAllConnections());

const { page, root, output, verdict, site, errors, requested, begin, run } = await usePlayground();
const status = root.locator(".ww-status");

test("Python is fetched on first use, with progress, and a failure can be retried", async () => {
  const pythons = () => requested.filter((url) => PYTHONS_FILE.test(url));
  assert.deepEqual(pythons(), []);
  const { promise: held, resolve: release } = Promise.withResolvers();
  const signIn = (route) => held.then(() => route.fulfill({ body: "<h1>Sign in</h1>" }));
  await page.route("**/pyodide*.wasm", signIn);
  await begin("print(6 * 7)");
  await shows(status, /Downloading Python/);
  await eventually(async () => {
    const fraction = await status.locator("progress").evaluate(({ value }) => value);
    assert.ok(fraction > 0.2 && fraction < 0.9, `it is ${fraction}`);
  });
  release();
  await shows(status, /Python could not be downloaded.*text is safe/);
  assert.equal(await editorText(root), "print(6 * 7)");

  await page.unroute("**/pyodide*.wasm");
  const before = pythons().length;
  await press(root, "Try again");
  await shows(output, /^42\n$/);
  assert.equal(pythons().length, before + 1);
  const elsewhere = requested.filter((url) => /^http/.test(url) && !url.startsWith(site.url));
  assert.deepEqual(elsewhere, []);
});

test("a script from a link has no JavaScript and no network", async () => {
  await run(`import socket, urllib.request

def attempt(name, action):
    try:
        action()
        print(name, "went through")
    except BaseException:
        print(name, "refused")

def talk():
    line = socket.create_connection(("127.0.0.1", ${port}), timeout=1)
    line.sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")
    assert line.recv(1)

attempt("js", lambda: __import__("js"))
attempt("pyodide_js", lambda: __import__("pyodide_js"))
attempt("urlopen", lambda: urllib.request.urlopen("http://127.0.0.1:${port}/", timeout=1))
attempt("socket", talk)
`);
  await shows(output, /^js refused\npyodide_js refused\nurlopen refused\nsocket refused\n$/);
  assert.equal(connections, 0);
  errors.length = 0; // The browser logs what its policy has blocked.
});

test("even with JavaScript, the worker would reach no server and none of the site's data", async () => {
  /** Gives the names of the attempts that succeed. */
  async function attempt(url) {
    const settled = (target) =>
      new Promise((resolve, reject) => Object.assign(target, { onopen: resolve, onerror: reject }));
    const { fetch, importScripts } = WorkerGlobalScope.prototype;
    const attempts = {
      fetch: () => fetch.call(self, url, { mode: "no-cors" }),
      import: () => import(url),
      importScripts: () => importScripts.call(self, url),
      socket: () => settled(new WebSocket(url.replace("http", "ws"))),
      events: () => settled(new EventSource(url)),
      database: () => indexedDB.databases(),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
    };
    const succeeded = [];
    for (const [name, action] of Object.entries(attempts)) {
      try {
        await action();
        succeeded.push(name);
      } catch {}
    }
    return { origin, succeeded };
  }
  const worker = (pattern) => page.workers().find((each) => pattern.test(each.url()));
  const url = `http://127.0.0.1:${port}/`;
  for (const target of [url, site.url]) {
    const reached = await worker(/^blob:/).evaluate(attempt, target);
    assert.deepEqual(reached, { origin: "null", succeeded: [] });
  }
  assert.equal(connections, 0);

  // The same attempts do get through from the worker for C++.
  const { succeeded } = await worker(/\/worker-/).evaluate(attempt, url);
  assert.deepEqual(succeeded, ["fetch", "database", "caches", "files"]);
  assert.ok(connections > 0);
  errors.length = 0;
});

const ENDLESS = `for i in range(50):
    print("line", i)
while True:
    try:
        while True: pass
    except BaseException:
        pass
`;

test("output arrives while a script runs, Stop keeps it, and the next run works", async () => {
  await begin(ENDLESS);
  await shows(output, /line 49\n$/);
  await press(root.locator(".ww-toolbar"), "Stop");
  await shows(verdict, /^Stopped$/);
  assert.match(await output.innerText(), /^line 0\n.*line 49\n$/s);
  await retype(root, 'print("again")');
  await press(root, "Run");
  await shows(output, /^again\n$/);
});

test("a new run ends a script that is stuck inside one of Python's own functions", async () => {
  await begin('print("summing")\nsum(range(10**15))');
  await shows(output, /summing/);
  await retype(root, 'print("mended")');
  await page.keyboard.press("ControlOrMeta+Enter");
  await shows(output, /^mended\n$/);
  await shows(verdict, /No problems/);
  assert.equal(await status.locator(".ww-message").innerText(), "");
});

test("a launch that would take minutes can be profiled instead", async () => {
  await begin(`import numpy as np
from numba import cuda

@cuda.jit
def churn(x):
    i = cuda.grid(1)
    total = 0.0
    for k in range(2000):
        total = total * 0.5 + (k ^ i)
    x[i] = total

churn[16384, 256](cuda.device_array(16384 * 256, np.float32))
`);
  await root.getByRole("button", { name: /Profile it instead/ }).click();
  await shows(verdict, /Not checked/);
  await shows(root.getByRole("tab", { selected: true }).last(), /^Profile$/);
});

test("an exercise's answer is in the sandbox too, where Stop ends its loop", async () => {
  await page.goto(`${site.url}lessons/02-grids-blocks-threads/`);
  const exercise = page.locator("warpwalk-exercise:visible").first();
  await exercise.scrollIntoViewIfNeeded();
  await press(exercise, "Python");
  await shows(exercise.getByRole("textbox", { name: "Code" }), /def /);
  await retype(exercise, "while True: pass");
  await press(exercise, "Check");
  await eventually(async () => {
    assert.ok(page.workers().some((worker) => worker.url().startsWith("blob:null/")));
    assert.match(await exercise.locator(".ww-progress").first().innerText(), /^(?!.*Python)\w/);
  });
  await press(exercise, "Stop");
  await retype(exercise, "import js");
  await press(exercise, "Check");
  await shows(exercise.locator(".ww-grade"), /module js is not available/);
});

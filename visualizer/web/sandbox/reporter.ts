// Tells the page how a script is getting on, since the reply must wait for the script's end.
import type { Interim } from "../engine/messages.ts";
import type { Link } from "../engine/module.ts";

/** Most scripts are over before their progress could be read. */
const QUIET_MS = 250;
const PERIOD_MS = 80;
/** So many pieces of output in a period go at once. More would keep the page from hearing Stop. */
const BURST = 8;

export class Reporter {
  readonly #link: Link;
  readonly #send: (interim: Interim) => void;
  #due = performance.now() + QUIET_MS;
  #burst = BURST;

  constructor(link: Link, send: (interim: Interim) => void) {
    this.#link = link;
    this.#send = send;
    send({ output: [] });
  }

  /** After a request. What follows may be a loop in Python's own C, where nothing ticks. */
  flush(): void {
    const output = this.#burst > 0 ? JSON.parse(this.#link.output()) : [];
    if (output.length === 0) return;
    this.#burst--;
    this.#send({ output });
  }

  /** As often as is convenient. */
  tick(): void {
    const now = performance.now();
    if (now < this.#due) return;
    this.#due = now + PERIOD_MS;
    this.#burst = BURST;
    const [output, progress] = [this.#link.output(), this.#link.progress()];
    this.#send({ output: JSON.parse(output), progress: JSON.parse(progress) });
  }
}

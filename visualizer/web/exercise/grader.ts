// Grades an answer in the worker, a slice at a time.
import type { Interim } from "../engine/messages.ts";
import { Session } from "../engine/session.ts";
import type { Grade, GradeRequest, Progress } from "../protocol.ts";

export class Grader {
  readonly #session = new Session();
  #turn = 0;
  #slice: Promise<unknown> = Promise.resolve();

  /** Resolves to undefined if it was stopped, or if a later answer took its place. */
  async grade(
    request: GradeRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<Grade | undefined> {
    // The last answer's script may never end by itself.
    if (this.#session.python) this.#session.insist();
    const turn = ++this.#turn;
    const hear = ({ progress }: Interim): void => {
      if (progress && turn === this.#turn) onProgress(progress);
    };
    await this.#slice.catch(() => {});
    try {
      if (turn === this.#turn) await this.#watch(this.#session.call("grade", request, hear));
      while (turn === this.#turn) {
        const { grade, progress } = await this.#watch(this.#session.call("grading", {}, hear));
        if (grade && turn === this.#turn) return grade;
        hear({ progress });
      }
    } catch (error) {
      if (turn === this.#turn) throw error;
    }
    return undefined;
  }

  stop(): void {
    this.#turn++;
    this.#session.insist();
  }

  #watch<T>(call: Promise<T>): Promise<T> {
    this.#slice = call;
    return call;
  }
}

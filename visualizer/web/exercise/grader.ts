// Grades an answer in the worker, a slice at a time.
import { insistOnStop, Session } from "../engine/session.ts";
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
    const turn = ++this.#turn;
    this.#slice = this.#session.call("grade", request);
    await this.#slice;
    while (turn === this.#turn) {
      const slice = this.#session.call("grading", {});
      this.#slice = slice;
      const { grade, progress } = await slice;
      if (turn !== this.#turn) break;
      if (grade) return grade;
      if (progress) onProgress(progress);
    }
    return undefined;
  }

  stop(): void {
    this.#turn++;
    insistOnStop(this.#slice);
  }
}

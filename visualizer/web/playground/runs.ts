// The playground's runs, and whether the last one is still of the program as it stands.
import type { Attachment } from "../engine/messages.ts";
import type { Player } from "../engine/player.ts";
import { fingerprint, type Program } from "../program/program.ts";
import { toOptions } from "../program/project.ts";
import type { FigureOptions } from "../protocol.ts";
import { Emitter } from "../ui/emitter.ts";

/** How long the time must rest before the picture is worth noting. */
const REST_MS = 250;

type Attach = (program: Program) => Promise<Attachment[]>;

interface Events {
  outdated: boolean;
  /** Options that would open what the learner has chosen to look at. */
  picture: FigureOptions;
}

export class Runs extends Emitter<Events> {
  /** Whether the program differs from what ran, so that the run says nothing certain about it. */
  outdated = false;
  readonly #player: Player;
  readonly #attach: Attach;
  #ran: Program | undefined;
  /** The picture with which the draft opened. The session keeps what the learner chose since. */
  #opening: FigureOptions = {};
  /** Whether the learner has chosen anything in the picture. Until then, each run may choose. */
  #steered = false;

  constructor(player: Player, attach: Attach) {
    super();
    this.#player = player;
    this.#attach = attach;
    // Options from a link that make no sense must not keep its program from running.
    player.on("refused", () => {
      if (this.#ran && Object.keys(this.#opening).length > 0) this.open(this.#ran, {});
    });
    player.on("steered", () => {
      this.#steered = true;
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    player.on("time", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#notePicture(), REST_MS);
    });
  }

  /** Runs another program, on the picture that `options` describe. */
  open(program: Program, options: FigureOptions): void {
    this.#opening = { ...options };
    this.#steered = false;
    this.#load(program, false);
  }

  /** Runs the program again, in the view that the learner has chosen. */
  again(program: Program): void {
    this.#opening.time = undefined;
    this.#load(program, true);
  }

  /** Sets which function of a file with no `main` the next runs are of. */
  chooseFunction(name: string): void {
    this.#opening.function = name;
  }

  /** Hears of a change. Undefined stands for a program that cannot be read as it is typed. */
  compare(program: Program | undefined): void {
    this.#mark(!program || !this.#ran || fingerprint(program) !== fingerprint(this.#ran));
  }

  /** The options that would open the present picture, unless it is of an earlier program. */
  async picture(): Promise<FigureOptions | undefined> {
    const ran = this.#ran;
    const picture = await this.#player.snapshot();
    return this.outdated || ran !== this.#ran ? undefined : picture;
  }

  async #notePicture(): Promise<void> {
    const picture = this.#steered && (await this.picture());
    if (picture) this.emit("picture", picture);
  }

  #load(program: Program, keep: boolean): void {
    this.#ran = structuredClone(program);
    const options = toOptions(program, this.#opening);
    const attachments = this.#attach(this.#ran);
    this.#player.load({ files: program.files, attachments, options, keep });
    this.#mark(false);
  }

  #mark(outdated: boolean): void {
    if (outdated === this.outdated) return;
    this.outdated = outdated;
    this.emit("outdated", outdated);
  }
}

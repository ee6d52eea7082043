// Gets a program's data ready for a run, keeps it, and says when either cannot be done.
import type { Attachment } from "../engine/messages.ts";
import { type Bytes, checkDataSize, dataOf } from "../program/data.ts";
import { copyNames, isPhoto, type Unpacked, unpackPhoto } from "../program/photos.ts";
import type { DataFile, Program } from "../program/program.ts";
import { Contents } from "../store/contents.ts";
import { msg, sentences, series } from "../text/msg.ts";
import { messageOf } from "../ui/dom.ts";
import type { Notices } from "../ui/notices.ts";

export class DataFiles {
  readonly contents = new Contents();
  readonly #notices: Notices;
  readonly #photos = new Map<string, Unpacked>();
  /** The files that storage has not yet taken, by id. */
  readonly #unsaved = new Set<string>();
  #shown: readonly DataFile[] = [];
  #ready = Promise.resolve();

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** Whether closing the page would lose a file that `isNeeded`. */
  atRisk(isNeeded: (id: string) => boolean): boolean {
    return [...this.#unsaved].some(isNeeded);
  }

  /** Takes a file that is to join those `beside`. Throws if they would be too large. */
  async admit({ name, bytes }: Attachment, beside: readonly DataFile[]): Promise<DataFile> {
    const photo = isPhoto(name) ? await unpackPhoto(bytes) : undefined;
    checkDataSize(this.sizeOf(beside) + bytes.length + sizeOfCopies(photo));
    const id = this.contents.add(bytes);
    if (photo) this.#photos.set(id, photo);
    return { name, size: bytes.length, id };
  }

  /** With the copies of the pictures among them. */
  sizeOf(files: readonly DataFile[]): number {
    return files.reduce((sum, file) => sum + file.size + sizeOfCopies(this.photoOf(file)), 0);
  }

  photoOf({ name, id }: DataFile): Unpacked | undefined {
    return isPhoto(name) ? this.#photos.get(id) : undefined;
  }

  /** Follows the files of the open program. */
  follow(files: readonly DataFile[]): void {
    this.#shown = files;
    this.#ready = this.#ready.then(() => this.#prepareAll(files));
  }

  async bytesOf(id: string): Promise<Bytes | undefined> {
    await this.#ready;
    return this.contents.get(id);
  }

  /** What the program can open. A picture's copies give way to files of their names. */
  async attachments(program: Program): Promise<Attachment[]> {
    await this.#ready;
    const all = new Map<string, Bytes>();
    for (const file of dataOf(program)) {
      const photo = this.photoOf(file);
      const [colour, grey] = copyNames(file.name);
      if (photo) all.set(colour, photo.colour).set(grey, photo.grey);
    }
    for (const { name, id } of dataOf(program)) {
      const bytes = this.contents.get(id);
      if (bytes) all.set(name, bytes);
    }
    for (const { name } of program.files) all.delete(name);
    return Array.from(all, ([name, bytes]) => ({ name, bytes }));
  }

  async #prepareAll(files: readonly DataFile[]): Promise<void> {
    const remarks: string[] = [];
    for (const file of files) {
      await this.#prepare(file, files).catch((error: unknown) => {
        remarks.push(msg("files-not-unpacked", { file: file.name, cause: messageOf(error) }));
      });
    }
    if (this.#shown !== files) return;
    for (const id of this.#photos.keys())
      if (!files.some((file) => file.id === id)) this.#photos.delete(id);
    const missing = files.filter(({ id }) => !this.contents.get(id)).map(({ name }) => name);
    if (missing.length > 0)
      remarks.push(msg("files-missing", { files: series(missing), count: missing.length }));
    this.#say("data", sentences(remarks));
    void this.#save(files);
  }

  async #prepare(file: DataFile, all: readonly DataFile[]): Promise<void> {
    const bytes = await this.contents.fetch(file.id);
    if (!bytes || !isPhoto(file.name) || this.#photos.has(file.id)) return;
    const others = all.filter((other) => other !== file);
    await this.admit({ name: file.name, bytes }, others);
  }

  async #save(files: readonly DataFile[]): Promise<void> {
    const present = files.filter(({ id }) => this.contents.get(id));
    for (const { id } of present) this.#unsaved.add(id);
    const remarks: string[] = [];
    for (const { name, id } of present) {
      const cause = await this.contents.save(id);
      if (cause) remarks.push(msg("files-not-saved", { file: name, cause }));
      else this.#unsaved.delete(id);
    }
    if (this.#shown === files) this.#say("data storage", sentences(remarks));
  }

  #say(topic: string, text: string): void {
    if (text) this.#notices.say(topic, "problem", text);
    else this.#notices.clear(topic);
  }
}

const sizeOfCopies = (photo: Unpacked | undefined): number =>
  photo ? photo.colour.length + photo.grey.length : 0;

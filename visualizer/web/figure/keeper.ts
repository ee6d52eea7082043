// Keeps the text of a figure's or an exercise's editor in storage, and the same in every tab.

import { msg } from "../text/msg.ts";
import type { Notices } from "../ui/notices.ts";
import type { Listing } from "./listing.ts";

export interface Shelf {
  /** The learner's text, unless it is still the original. */
  read: () => string | undefined;
  /** Returns the cause if the text could not be stored. */
  write: (text: string) => string | undefined;
}

export class Keeper {
  readonly #listing: Listing;
  readonly #shelf: Shelf;
  readonly #notices: Notices;
  /** What storage held when this tab last looked. */
  #stored: string;
  /** Whether the text was typed here, and not read from storage. */
  #typed = false;

  /** Create it once the listing's editor shows the shelf's text. */
  constructor(listing: Listing, shelf: Shelf, notices: Notices) {
    this.#listing = listing;
    this.#shelf = shelf;
    this.#notices = notices;
    this.#stored = listing.text;
    listing.on("change", (text) => this.#save(text));
    // A page that was frozen, or left and returned to, has missed its storage events.
    for (const type of ["storage", "pageshow", "focus"]) {
      addEventListener(type, () => this.#follow());
    }
    addEventListener("beforeunload", (event) => {
      if (listing.text !== this.#stored) event.preventDefault();
    });
  }

  /** Brings the original back, with a way to undo that, which then calls `undone`. */
  reset(message: string, undone?: () => void): void {
    const { text, original } = this.#listing;
    if (text === original) return;
    this.#listing.replace(original);
    const run = (): void => {
      this.#listing.replace(text);
      this.#listing.focus();
      undone?.();
    };
    this.#notices.say("reset", "info", message, { label: msg("viewer-undo"), run });
  }

  #save(text: string): void {
    this.#notices.clear("reset");
    this.#notices.clear("storage");
    if (text === this.#stored) return;
    this.#typed = true;
    const failure = this.#shelf.write(text);
    if (failure) {
      this.#notices.say("storage", "problem", msg("figure-not-saved", { cause: failure }));
    } else this.#stored = text;
  }

  #follow(): void {
    const theirs = this.#shelf.read() ?? this.#listing.original;
    if (theirs === this.#stored) return;
    const ours = this.#listing.text;
    this.#stored = theirs;
    this.#listing.replace(theirs);
    if (!this.#typed || ours === theirs) return;
    this.#typed = false;
    const back = { label: msg("figure-bring-mine-back"), run: () => this.#listing.replace(ours) };
    this.#notices.say("tabs", "info", msg("figure-changed-elsewhere"), back);
  }
}

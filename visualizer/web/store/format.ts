// Reads the versioned JSON that learners keep: drafts, edits, progress and exports.
import * as v from "valibot";
import { msg } from "../text/msg.ts";

/** Stored data that cannot be used. The message says why, in words for the learner. */
export class FormatError extends Error {}

/** Data from a later release. It is sound, so it must not be replaced. */
export class NewerFormatError extends FormatError {
  constructor(version: number) {
    super(msg("store-newer-format", { version }));
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FormatError(msg("store-not-json"));
  }
}

/** For a check that has no words of its own. */
function faultOf({ kind, type, expected, received }: v.BaseIssue<unknown>): string {
  if (type === "integer") return msg("store-not-integer", { received });
  return msg(kind === "schema" ? "store-wrong-type" : "store-wrong-value", {
    expected: expected ?? "",
    received,
  });
}

export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true, message: faultOf });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const fault = issue.message;
  if (!field) throw new FormatError(msg("store-content-wrong", { fault }));
  if (issue.received === "undefined") throw new FormatError(msg("store-field-missing", { field }));
  throw new FormatError(msg("store-field-wrong", { field, fault }));
}

/** Parses a document whose `version` is at most `newest`. */
export function readVersioned<T>(schema: v.GenericSchema<unknown, T>, text: string, newest = 1): T {
  const data = parseJson(text);
  const { version } = validate(v.object({ version: v.number() }), data);
  if (version > newest) throw new NewerFormatError(version);
  return validate(schema, data);
}

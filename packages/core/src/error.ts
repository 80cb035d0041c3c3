/** Why a {@link GridwayError} was thrown. Codes are stable, so programs may branch on them. */
export type ErrorCode =
  | "invalid-option"
  | "invalid-point"
  | "invalid-maze"
  | "out-of-bounds"
  | "no-start"
  | "no-end"
  | "unsupported"
  | "maze-changed"
  | "too-large"
  | "ambiguous"
  | "invalid-file"
  | "missing-file";

/** Wrong use or bad input. Having no path is a result, never an error. */
export class GridwayError extends Error {
  override readonly name = "GridwayError";
  readonly code: ErrorCode;
  /** The option that is wrong, or that would settle an ambiguity, when there is one. */
  readonly option: string | undefined;

  constructor(code: ErrorCode, message: string, details: { option?: string; cause?: unknown } = {}) {
    super(message, details);
    this.code = code;
    this.option = details.option;
  }
}

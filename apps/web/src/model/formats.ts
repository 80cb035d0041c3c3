import type { FormatInfo } from "@gridway/formats";

declare const FORMATS: readonly FormatInfo[];

/** The library's table of formats. The build copies it in, so that the page needs none of their code. */
export const formats = FORMATS;

import { messageOf } from "../model/wording.js";

/** What a worker can be asked to do: functions of one argument, by name. */
export type Jobs = Record<string, (input: never) => unknown>;

/** From the page to a worker. */
export interface Request {
  id: number;
  name: string;
  input: unknown;
}

/** From a worker to the page. */
export interface Reply {
  id: number;
  output?: unknown;
  failure?: string;
}

/** Makes this worker answer requests. A job gives away the typed arrays that it returns. */
export function serve(jobs: Jobs): void {
  self.onmessage = async ({ data: { id, name, input } }: MessageEvent<Request>): Promise<void> => {
    try {
      const output = await jobs[name](input as never);
      self.postMessage({ id, output } satisfies Reply, { transfer: [...new Set(buffersIn(output))] });
    } catch (error) {
      const isOutOfMemory = error instanceof RangeError && /alloc|memory/i.test(error.message);
      const failure = isOutOfMemory ? "the browser ran out of memory: try a smaller maze" : messageOf(error);
      self.postMessage({ id, failure } satisfies Reply);
    }
  };
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

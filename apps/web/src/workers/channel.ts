import type { Jobs, Reply, Request } from "./serve.js";

/** What a call rejects with when its worker is stopped on purpose. */
export class Cancelled extends Error {}

type Script = "engine-worker" | "files-worker";

const addresses: Partial<Record<Script, string>> = {};

/** The build leaves each worker's code in the page as inert text. */
function addressOf(script: Script): string {
  addresses[script] ??= URL.createObjectURL(
    new Blob([document.getElementById(script)?.textContent ?? ""], { type: "text/javascript" }),
  );
  return addresses[script];
}

/** A worker that starts at the first call, and again at the first call after it is stopped. */
export class Channel<J extends Jobs> {
  readonly #script: Script;
  readonly #waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  #worker: Worker | undefined;
  #nextId = 0;

  constructor(script: Script) {
    this.#script = script;
  }

  /** Whether a call is waiting for its answer. */
  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Runs one of the worker's jobs. The buffers in `transfer` are given away, which saves copying them. */
  call<Name extends keyof J & string>(
    name: Name,
    input: Parameters<J[Name]>[0],
    transfer: Transferable[] = [],
  ): Promise<Awaited<ReturnType<J[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, name, input } satisfies Request, transfer);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** Ends the worker at once, whatever it is doing. */
  stop(reason: Error = new Cancelled()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(addressOf(this.#script), { name: this.#script });
    worker.onmessage = ({ data: { id, output, failure } }: MessageEvent<Reply>): void => {
      if (failure === undefined) this.#waiting.get(id)?.resolve(output);
      else this.#waiting.get(id)?.reject(new Error(failure));
      this.#waiting.delete(id);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      if (worker === this.#worker)
        this.stop(new Error(`a background task failed: ${event.message ?? "it was blocked"}`));
    };
    return worker;
  }
}

import { copyInto } from "../search/grow.js";

/** A long list of directions, two to a byte. */
export class StepList {
  length = 0;
  private bytes = new Uint8Array(64);

  at(index: number): number {
    return (this.bytes[index >> 1] >> ((index & 1) << 2)) & 7;
  }

  push(direction: number): void {
    const index = this.length++;
    if (index >> 1 === this.bytes.length) this.bytes = copyInto(new Uint8Array(index), this.bytes);
    this.bytes[index >> 1] |= direction << ((index & 1) << 2);
  }

  /** Gives back the room kept for more steps. */
  trim(): void {
    this.bytes = this.bytes.slice(0, (this.length >> 1) + 1);
  }
}

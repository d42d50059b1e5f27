import { Mutex } from "async-mutex";

export class Tank {
  readonly mutex = new Mutex();

  constructor(
    readonly id: number,
    public litres: number,
  ) {}
}

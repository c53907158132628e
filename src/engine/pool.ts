import type { Job, Spawn, WorkerHandle, WorkerMessage } from "./protocol.ts";

/** One worker. It can take a job whenever `ready` has resolved to true. */
export class PooledWorker<J = Job> {
  ready!: Promise<boolean>;
  hasStarted = false;
  hasEnded = false;
  failure = "";
  private settle: (alive: boolean) => void = () => {};
  private listener: ((message: WorkerMessage) => void) | undefined;
  private readonly handle: WorkerHandle<J>;

  constructor(spawn: Spawn<J>) {
    this.expectReady();
    this.handle = spawn((message) => {
      if (message.type === "ready") {
        this.hasStarted = true;
        this.settle(true);
      } else this.listener?.(message);
      if (message.type === "died") {
        this.failure ||= message.reason;
        this.terminate();
      }
    });
  }

  start(job: J, listener: (message: WorkerMessage) => void): void {
    this.expectReady();
    this.listener = listener;
    this.handle.post(job);
  }

  keepAlive(needed: boolean): void {
    this.handle.keepAlive?.(needed);
  }

  terminate(): void {
    this.hasEnded = true;
    this.listener = undefined;
    this.settle(false);
    this.ready = Promise.resolve(false);
    this.handle.terminate();
  }

  private expectReady(): void {
    this.ready = new Promise((resolve) => {
      this.settle = resolve;
    });
  }
}

/** Keeps workers between runs, since starting one takes seconds. */
export class Pool<J = Job> {
  private readonly spares: PooledWorker<J>[] = [];

  constructor(
    private readonly spawn: Spawn<J>,
    private readonly mostSpares = 1,
  ) {}

  get isWarm(): boolean {
    return this.spares.some(({ hasStarted, hasEnded }) => hasStarted && !hasEnded);
  }

  /** If `signal` aborts first, a starting worker is left for the next request to take over. */
  async acquire(signal?: AbortSignal): Promise<PooledWorker<J>> {
    for (;;) {
      signal?.throwIfAborted();
      const worker = this.spares.pop() ?? new PooledWorker(this.spawn);
      worker.keepAlive(true);
      const handOver = () => this.release(worker);
      signal?.addEventListener("abort", handOver);
      const alive = await worker.ready;
      signal?.removeEventListener("abort", handOver);
      signal?.throwIfAborted();
      if (alive) return worker;
      if (!worker.hasStarted) throw new Error(worker.failure);
    }
  }

  release(worker: PooledWorker<J>): void {
    if (this.spares.push(worker) > this.mostSpares) this.spares.shift()?.terminate();
    worker.keepAlive(false);
  }
}

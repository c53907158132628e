import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A relay to a server on this machine. All its connections share one slow line, the workers' too. */
export async function slowLink(to, { bitsASecond, delayMs }) {
  let freeAt = 0;
  const server = createServer((near) => {
    const far = connect(Number(to.port), to.hostname);
    near.pipe(far);
    far.on("data", (bytes) => {
      for (let at = 0; at < bytes.length; at += 1400) {
        const packet = bytes.subarray(at, at + 1400);
        freeAt = Math.max(freeAt, performance.now()) + (8000 * packet.length) / bitsASecond;
        setTimeout(() => near.write(packet), freeAt - performance.now() + delayMs);
      }
      // So that a large file does not keep the line from the others.
      far.pause();
      setTimeout(() => far.resume(), freeAt - performance.now());
    });
    far.on("close", () => setTimeout(() => near.end(), freeAt - performance.now() + 2 * delayMs));
    for (const socket of [near, far]) socket.on("error", () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}

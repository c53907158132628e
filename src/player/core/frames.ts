import type { Sandbox } from "../../engine/sandbox.ts";

const RELAY = `onmessage = ({ data, ports: [port, errors] }) => {
  const worker = new Worker(URL.createObjectURL(data));
  worker.onerror = (event) => {
    event.preventDefault();
    errors.postMessage(event.message ?? "the worker did not load");
  };
  worker.postMessage(null, [port]);
};`;

/**
 * Each worker gets a frame with an origin of its own, so it has no storage and cannot see the page, and
 * inherits the frame's policy, so it has no network. Removing the frame ends it and any that it started.
 */
export class Frames implements Sandbox {
  private readonly frames = new Map<number, HTMLIFrameElement>();

  open(id: number, script: Blob, port: MessagePort, errors: MessagePort): void {
    const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
    const policy = `default-src 'none'; script-src 'nonce-${nonce}' blob: 'wasm-unsafe-eval'; worker-src blob:`;
    const frame = Object.assign(document.createElement("iframe"), {
      hidden: true,
      srcdoc: `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="${nonce}">${RELAY}</script>`,
      onload: () => frame.contentWindow?.postMessage(script, "*", [port, errors]),
    });
    frame.setAttribute("sandbox", "allow-scripts");
    this.frames.set(id, frame);
    document.body.append(frame);
  }

  closeAll(): void {
    for (const id of this.frames.keys()) this.close(id);
  }

  close(id: number): void {
    this.frames.get(id)?.remove();
    this.frames.delete(id);
  }
}

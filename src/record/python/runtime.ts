export const RUNTIME_FILES = [
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide.asm.mjs",
  "pyodide-lock.json",
] as const;

export type RuntimeFiles = Record<(typeof RUNTIME_FILES)[number], Blob>;

/** Where a site keeps Python. Its files are gzipped, since many static hosts compress nothing. */
export interface RuntimeManifest {
  readonly worker: string;
  readonly files: Record<keyof RuntimeFiles, { readonly url: string; readonly bytes: number }>;
}

export const runtimeBytes = (manifest: RuntimeManifest): number =>
  RUNTIME_FILES.reduce((sum, name) => sum + manifest.files[name].bytes, 0);

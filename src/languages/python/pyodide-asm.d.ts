declare module "pyodide/pyodide.asm.mjs" {
  const create: import("./emscripten.ts").CreateEmscripten;
  export default create;
}

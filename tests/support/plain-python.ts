import { loadPyodide } from "pyodide";

/** A plain interpreter, with nothing of ours in it. */
export const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });

/** What the program prints with no recorder. */
export function untraced(source, stdin = "") {
  return pyodide.runPython(`
import contextlib, io, sys, types
def untraced(source, stdin):
    module, main, out = types.ModuleType("__main__"), sys.modules["__main__"], io.StringIO()
    sys.modules["__main__"], sys.stdin = module, io.StringIO(stdin)
    try:
        with contextlib.redirect_stdout(out):
            exec(compile(source, "<untraced>", "exec"), vars(module))
    finally:
        sys.modules["__main__"] = main
    return out.getvalue()
untraced`)(source, stdin);
}

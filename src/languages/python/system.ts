// All that the interpreter can ask of the outside. Its only other way out is `shortcuts.ts`, which reaches just its
// memory and the run's operations. So this holds even against a program that rewrites that memory through `ctypes`.
import { EPOCH } from "../../engine/fixed-world.ts";
import type { Emscripten, Imports } from "./emscripten.ts";
import { type Outside, STDIN } from "./files.ts";

const Errno = { Denied: 2, NotImplemented: 52 };
/** `tm_isdst` and `tm_gmtoff`, in words from the start of a `struct tm`. */
const ZONE_FIELDS = [8, 9];

/** These act on nothing but the interpreter's memory and the file system that is kept in memory. */
const KEPT = new Set(
  `fd_close fd_fdstat_get fd_pread fd_pwrite fd_seek fd_sync fd_write _mmap_js _msync_js _munmap_js
  __syscall_chdir __syscall_chmod __syscall_dup __syscall_dup3 __syscall_faccessat __syscall_fadvise64
  __syscall_fallocate __syscall_fchdir __syscall_fchmod __syscall_fchmodat2 __syscall_fchown32
  __syscall_fchownat __syscall_fcntl64 __syscall_fdatasync __syscall_fstat64 __syscall_fstatfs64
  __syscall_ftruncate64 __syscall_getcwd __syscall_getdents64 __syscall_ioctl __syscall_lstat64
  __syscall_mkdirat __syscall_mknodat __syscall_newfstatat __syscall_openat __syscall_pipe __syscall_poll
  __syscall_readlinkat __syscall_renameat __syscall_rmdir __syscall_stat64 __syscall_statfs64
  __syscall_symlinkat __syscall_truncate64 __syscall_unlinkat __syscall_utimensat
  environ_get environ_sizes_get _emscripten_get_progname clock_res_get _gmtime_js _timegm_js
  emscripten_get_heap_max emscripten_resize_heap __call_sighandler _PyEM_TrampolineCall_JS ffi_call_js`.split(
    /\s+/,
  ),
);

/** Calls that fail, or do nothing, in a way that Python reports as it would anywhere. */
const ANSWERS: Record<string, unknown> = {
  _emscripten_system: -Errno.NotImplemented,
  __syscall_socket: -Errno.Denied,
  ...Object.fromEntries(
    "accept4 bind connect getpeername getsockname getsockopt listen recvfrom recvmsg sendmsg sendto"
      .split(" ")
      .map((name) => [`__syscall_${name}`, -Errno.Denied]),
  ),
  // EAI_NONAME.
  getaddrinfo: -2,
  getnameinfo: -2,
  getprotobyname: 0,
  _emscripten_lookup_name: 0,
  _dlopen_js: 0,
  _dlsym_js: 0,
  // FFI_BAD_ABI. A callback would stay in the table of functions, which is not put back.
  ffi_prep_closure_loc_js: 2,
  _setitimer_js: 0,
  _emscripten_runtime_keepalive_clear: undefined,
  __syscall_getuid32_js: 0,
  __syscall_umask_js: 0,
  _Py_emscripten_runtime: 0,
  _Py_CheckEmscriptenSignals_Helper: 0,
  // Pyodide asks these first, in case a descriptor is a socket of Node's.
  _maybe_connect_async: null,
  _maybe_poll_async: null,
  _maybe_recvfrom_async: null,
  _maybe_sendto_async: null,
  _try_fcntl64: 0,
  _try_shutdown: 0,
  // Start-up calls these.
  emscripten_runtime_keepalive_push: undefined,
  __hiwire_deduplicate_new: null,
};

function replacements(module: Emscripten, given: Imports, outside: () => Outside): Imports {
  const world = () => outside().world;
  const read = given.fd_read as (...operands: number[]) => number;
  const exit = (status: number) => {
    throw new Error(`the interpreter exited with status ${status}`);
  };
  /** Local time is UTC, wherever the reader is. */
  const inUtc = (name: string) => {
    const convert = given[name] as (...operands: unknown[]) => unknown;
    return (...operands: unknown[]) => {
      const time = (operands.at(-1) as number) >>> 2;
      for (const field of ZONE_FIELDS) module.HEAPU32[time + field] = 0;
      return convert(...operands);
    };
  };
  return {
    exit,
    proc_exit: exit,
    fd_read(descriptor: number, ...operands: number[]) {
      if (module.FS.streams[descriptor]?.path === STDIN) outside().reading();
      return read(descriptor, ...operands);
    },
    _abort_js() {
      throw new Error("the interpreter aborted");
    },
    // Importing `ctypes` makes one.
    ffi_closure_alloc_js: (bytes: number) => module._malloc(bytes),
    ffi_closure_free_js: (address: number) => module._free(address),
    clock_time_get(clock: number, _precision: bigint, result: number) {
      module.HEAPU64[result >>> 3] = world().nanoseconds(clock);
      return 0;
    },
    emscripten_date_now: () => (EPOCH + world().elapsed()) / 1000,
    emscripten_get_now: () => world().elapsed() / 1000,
    random_get(address: number, length: number) {
      world().fillRandom(module.HEAPU8.subarray(address >>> 0, (address >>> 0) + length));
      return 0;
    },
    _localtime_js: inUtc("_gmtime_js"),
    _mktime_js: inUtc("_timegm_js"),
    _tzset_js(_offset: number, _hasSummerTime: number, ...names: number[]) {
      for (const name of names) module.HEAPU8.set(module.intArrayFromString("UTC", true), name);
    },
  };
}

/** Replaces, in place, each import that is not known to be harmless. Calling one of those ends the run. */
export function confine(
  module: Emscripten,
  imports: Imports,
  wanted: string[],
  outside: () => Outside,
): void {
  const ours = replacements(module, imports, outside);
  for (const name of new Set([...Object.keys(imports), ...wanted])) {
    const original = imports[name];
    if (KEPT.has(name) || (original !== undefined && typeof original !== "function")) continue;
    const refuse = () => {
      throw new Error(`a recorded program cannot call ${name}`);
    };
    const replacement = ours[name] ?? (name in ANSWERS ? () => ANSWERS[name] : refuse);
    imports[name] = Object.assign(replacement.bind(undefined), { sig: original?.sig });
  }
}

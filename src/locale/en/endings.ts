export const endings = {
  error: "The program stopped with `{error}`",
  errorAt: "The program stopped on line {line} with `{error}`",
  "limit.steps": "The run reached the limit of {amount} steps.",
  "limit.idle": "The run reached a time limit: {amount} s without a step.",
  "limit.time": "The run reached the time limit of {amount} s.",
  "limit.compile": "Compiling reached the time limit of {amount} s.",
  "limit.memory": "The program reached the memory limit of {megabytes} MB.",
  "limit.trace": "The recording reached its memory limit of {megabytes} MB.",
  "limit.output": "The output reached the limit of {amount} bytes.",
  "limit.depth":
    "The recursion, or a chain of `elif`s or operators, is too deep for the engine that runs it. That is a limit of ours, not a fault in the program.",
  noModule:
    "The module `{name}` is not available. Only Python's standard library is: that is a limit of ours.",
  outOfInput: "The program asked for more input than it was given.",
  emptyLine: "The input had run out, or its line was empty: `{error}`",
  badCall: "The call cannot be made: `{reason}`",
  "warning.inputEnded": "The program asked for more input than it was given.",
  "limit.stopped": "You stopped the run here.",
  atLine: "Line {line}: {reason}",
  atColumn: "Line {line}, column {column}: {reason}",
  warningAt: "Warning, line {line}: {reason}",
  "fault.compile": "The program does not compile: `{message}`",
  "fault.exceptions": "Exceptions (`throw`, `try` and `catch`) are not supported here.",
  "fault.policyTrees":
    "GCC's extensions `pb_ds` and `rope` are not supported here. Use `set`, `map` or a Fenwick tree.",
  "fault.threads": "Threads are not supported here. That is a limit of ours, not a fault in the program.",
  "fault.noMain": "The program has no `main`. Add one, or give a call to run, such as `f(1, 2)`.",
  "fault.compilerCrashed":
    "The compiler ran out of memory or stack on this program. That is a limit of ours.",
  "fault.overflow": "Overflow: `{expression}` is `{exact}`, but `{type}` goes only as far as `{bound}`.",
  "fault.longOverflow":
    "Overflow: `{expression}` is `{exact}`, but `long` goes only as far as `{bound}` here. Most judges give it 64 bits; `long long` has 64 everywhere.",
  "fault.shift": "Overflow: a value of type `{type}` has `{bits}` bits, and cannot be shifted by `{count}`.",
  "fault.index": "Index `{index}` is out of range: the size is `{length}`.",
  "fault.namedIndex": "Index `{index}` is out of range: the size of `{name}` is `{length}`.",
  "fault.empty": "`{name}` is empty, so it has no item to look at or remove.",
  "fault.range": "Something is out of range: `{message}`",
  "fault.address":
    "The program used memory that is not its own, through a pointer or an iterator that is unset or out of range.",
  "fault.iterator":
    "An iterator is used that is at no item: it is `end()`, its container is empty, or its item has been erased.",
  "fault.scanf": "`scanf` is given a value where it needs an address. Is an `&` missing?",
  "fault.division": "Division by zero: `{left}` is divided by `0`.",
  "fault.nullPointer": "A null pointer is followed: it is `nullptr`, and points at no `{type}`.",
  "fault.recursion":
    "Stack overflow: `{depth}` nested calls have filled the stack's `{megabytes} MB`. Does the recursion reach its base case?",
  "fault.stackFull": "Stack overflow: the stack's `{megabytes} MB` are full.",
  "fault.largeLocal":
    "Stack overflow: `{name}` does not fit in the stack's `{megabytes} MB`. Make it global, or a `vector`.",
  "fault.noReturn": "The function has reached its end without returning a value.",
  "fault.assertion": "The assertion `{condition}` does not hold.",
  "fault.library": "The standard library stopped the program: `{message}`",
  "fault.abort": "The program aborted.",
  "fault.exit": "The program ended with status `{status}`, which a judge counts as a runtime error.",
  "warning.long":
    "`{text}` depends on the width of `long` or `size_t`: 32 bits here, and 64 on most judges. `long long` has 64 everywhere.",
  "warning.sizeWraps":
    "`{expression}` wraps round, because a `size_t` has no sign and only 32 bits here. It gives `{here}`, where most judges give `{there}`.",
  "warning.unsetRead":
    "`{name}` is read before it has been given a value. On a judge it could hold anything.",
  "fault.notOffered": "`{name}` is not available here. That is a limit of ours, not a fault in the program.",
  "fault.widths":
    "We could not give this line a judge's 64-bit `long` and `size_t`: `{message}`. That is a limit of ours; `long long` works everywhere.",
  "fault.rewriting":
    "The program compiles, but our own rewriting of it failed: `{message}`. That is a fault of ours.",
  "fault.overrun": "A pointer or an iterator is used outside its array.",
  "fault.namedOverrun": "A pointer or an iterator is used outside `{name}`.",
  "fault.freed":
    "Memory is used after it was freed: by `delete`, by `erase`, or by a `vector` that grew and moved.",
  "fault.constant":
    "A string literal or a constant is written to. Copy it into an array or a `string` first.",
  "fault.uncaught": "An exception of type `{name}` is thrown, and nothing catches it.",
  "fault.caught":
    "An exception of type `{name}` is thrown, and `catch` does not work here. That is a limit of ours, not a fault in the program.",
  "fault.narrow":
    "`{expression}` needs the 64 bits that a judge has for sizes, and has 32 here. That is a limit of ours, not a fault in the program.",
  "fault.notComputed":
    "`{name}` cannot be computed here as a judge computes it. That is a limit of ours, not a fault in the program.",
  "warning.truncated": "`{value}` does not fit in `{type}`, and is stored as `{stored}`.",
  "warning.survived": "{fault} The run went on, but a judge's may not.",
  "warning.undefined":
    "The program fails at full speed, but not when it is checked. It probably does something that C++ leaves undefined.",
};

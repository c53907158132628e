export const judging = {
  "format.empty": "The format is empty.",
  "format.long": "A format may have {limit} characters.",
  "format.number":
    "Line {line} of the format: expected a number or a range, such as `7`, `1..n` or `m=1..10^5`, but found `{found}`.",
  "format.name":
    "Line {line} of the format: `{name}` has no value here. Name a number first, as in `{name}=1..10`, or put fixed text in quotes.",
  "format.word": "Line {line} of the format: expected `{name}`, but found `{found}`.",
  "format.end": "Line {line} of the format: expected the end of the line, but found `{found}`.",
  "format.letters": "Line {line} of the format: expected letters after `of`, such as `abc` or `a-z`.",
  "format.block": "Line {line} of the format: expected indented lines after it.",
  "format.indent": "Line {line} of the format: expected it to be indented as the lines of its block are.",
  "format.range": "Line {line} of the format cannot be met: the range `{range}` is empty.",
  "format.distinct":
    "Line {line} of the format cannot be met: `{range}` does not have `{count}` distinct numbers.",
  "format.graph":
    "Line {line} of the format cannot be met: no such graph has {vertices} {vertices|vertex|vertices} and {edges} {edges|edge|edges}.",
  "format.negative": "Line {line} of the format cannot be met: its count is `{count}`.",
  "format.large": "Line {line} of the format cannot be met: an input may have {limit} items.",
  "format.arithmetic":
    "Line {line} of the format cannot be met: it divides by zero, or has a power that is negative or too large.",
  "tests.none":
    "`{path}` holds no tests. Name them `1.in` and `1.out`, or `in/input1.txt` and `out/output1.txt`.",
  "tests.noAnswer": "The test `{path}` has no answer file.",
  "tests.large": "`{path}` holds more than the limit of {limit} MB.",
  "tests.zip": "`{path}` is not a zip, or is damaged, or has a password.",
  "tests.outside": "The name `{path}` leads out of `{name}`.",
  "tests.settings": "`{path}` is not valid YAML, so how to compare is not known.",
  "tests.needs.checker":
    "`{path}` asks for a checker (`{setting}`), and none is given. So nothing is judged.",
  "tests.needs.tolerance":
    "`{path}` asks for a tolerance (`{setting}`), and none is given. So nothing is judged.",
  "tests.needs.interactive":
    "`{path}` is of an interactive problem (`{setting}`), which cannot be judged here.",
  "tests.passed": "{passed} of {count} {count|test|tests} passed.",
  "test.seconds": "{seconds} s",
  "named.accepted": "Accepted",
  "named.wrong-answer": "Wrong answer",
  "named.time-limit": "Time limit",
  "named.run-error": "Run error",
  "named.compile-error": "Compile error",
  "named.unjudged": "Not judged",
  "field.printed": "Your output",
  "checker.rejects": "The checker rejects the output.",
  "checker.says": "The checker says: `{reason}`",
  "compare.badTolerance": "A tolerance is a number from 0, such as `1e-6`, not `{typed}`.",
  "helper.sure": "The sure solution failed, so yours was not judged.",
  "helper.generator": "The generator failed, so your solution was not judged.",
  "helper.checker": "The checker failed, so your solution was not judged.",
  "helper.input": "The input was `{input}`.",
  "helper.seed": "The seed was `{input}`.",
  "helper.silent": "It printed nothing.",
  "stress.sofar": "{tests} {tests|test|tests} so far, up to size {size}",
  "stress.shrinking": "Test {tests} fails. Making it small…",
  "stress.found": "Test {tests} failed. This is the smallest failing input that was found.",
  "stress.nothing":
    "No difference in {tests} {tests|test|tests}, up to size {size}. That does not prove it right.",
};

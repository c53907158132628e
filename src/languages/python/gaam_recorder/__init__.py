"""Runs a Python program and reports its steps and changes, in the format of `trace/format.ts`."""

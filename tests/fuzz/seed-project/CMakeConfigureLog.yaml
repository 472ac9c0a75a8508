---
events:
  -
    kind: "try_compile-v1"
    checks:
      - "Looking for x"
    buildResult:
      variable: "X"
      stdout: |
        a.c:1: error: no
      exitCode: 1
...

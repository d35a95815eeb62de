export const HELP = `Run Python in a sandbox, with only the folders and tools that you grant.

Usage:
  monty-sdk run [FILE]        Run a script, and print its last expression
  monty-sdk repl              Start an interactive session
  monty-sdk check [FILE...]   Type-check scripts without running them
  monty-sdk mcp               Serve a Python tool to an MCP client, over stdio

With no FILE, or with -, the script is read from standard input.

Options:
  -m, --mount FOLDER[:/PATH][:rw]
                              Show a folder to Python, read-only unless :rw is given.
                              Relative paths start in the first mount.
  -i, --input NAME=VALUE      Set a global. VALUE is JSON, or else plain text.
      --inputs FILE           Set a global for each key of a JSON object
  -l, --limit NAME=VALUE      Change a limit, as in cpuMs=5s or memoryBytes=1GiB, or
                              lift it with none. The others are wallMs, hostCalls,
                              osCalls, valueBytes, sourceBytes, recursionDepth,
                              outputBytes and concurrentCalls.
  -e, --extensions FILE       Load a JavaScript module whose default export is an
                              extension, a host function, or a list of them
  -p, --packages NAME,NAME    Let scripts import packages such as pandas. A script that
                              does runs on CPython. Needs pyodide and deno from npm.
      --package-dir FOLDER    Keep wheels here. Without --packages, use all that it has.
      --platform native|wasm  Choose the engine. Default: native where it runs.
      --type-check            Check first, and run nothing that is sure to fail
  -o, --outputs FOLDER        With run or repl, save what a script passes to display()
      --json                  Print each result as one line of JSON
  -h, --help                  Show this text
  -v, --version               Show the version

Any option that takes a value may be repeated.

Exit codes:
  0 success             2 wrong usage or unreadable input   4 the host failed
  1 the script failed   3 a limit was reached               130 interrupted

Examples:
  echo 'sum(range(n))' | monty-sdk run --input n=10
  monty-sdk run report.py --mount ./data --mount ./out:/out:rw
  monty-sdk mcp --mount ~/notes --extensions ./tools.mjs
`;

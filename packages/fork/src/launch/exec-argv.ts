/**
 * Flags that a worker must not inherit, such as `--eval` and `--watch`, and whether a separate value follows each.
 */
const NOT_FOR_WORKERS: readonly (readonly [flag: RegExp, takesValue: boolean])[] = [
  [/^(?:-e|-p|-pe|--eval|--print|--input-type|--run)$/, true],
  [/^--(?:inspect-port|debug-port|inspect-publish-uid|watch-path|watch-kill-signal)$/, true],
  // The parent's environment has these variables already, and the file may be gone or relative.
  [/^--env-file(?:-if-exists)?$/, true],
  [
    /^--(?:experimental-)?test-(?:concurrency|isolation|name-pattern|reporter(?:-destination)?|shard|skip-pattern|timeout)$/,
    true,
  ],
  [/^--test-(?:coverage-(?:branches|exclude|functions|include|lines)|global-setup|rerun-failures)$/, true],
  [/^(?:-i|--interactive|--(?:inspect|watch|test|experimental-test-coverage)(?:-[\w-]+)?)$/, false],
]

/** The parent's flags that a worker should have too, such as loaders and heap sizes. */
export function inheritedExecArgv(execArgv: readonly string[] = process.execArgv): string[] {
  const kept: string[] = []
  for (let index = 0; index < execArgv.length; index++) {
    const argument = execArgv[index] as string
    const [name = ''] = argument.split('=', 1)
    const rule = NOT_FOR_WORKERS.find(([flag]) => flag.test(name.replaceAll('_', '-')))
    if (rule === undefined) kept.push(argument)
    // `-p` may be followed by `-e` rather than by code.
    else if (rule[1] && name === argument && !/^(?:-e|--eval)$/.test(execArgv[index + 1] ?? '')) index++
  }
  return kept
}

/** The parent's environment, without what would make a worker report to the parent's test runner or debugger. */
export function inheritedEnv(): NodeJS.ProcessEnv {
  const {
    WATCH_REPORT_DEPENDENCIES: _watch,
    NODE_TEST_CONTEXT: _test,
    NODE_UNIQUE_ID: _cluster,
    ...env
  } = process.env
  if (env.NODE_OPTIONS !== undefined) {
    env.NODE_OPTIONS = env.NODE_OPTIONS.replace(
      /(?:^|\s)--(?:inspect(?:-brk|-wait)?(?:=\S*)?|input-type[= ]\S+)(?=\s|$)/g,
      '',
    )
  }
  return env
}

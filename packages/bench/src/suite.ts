import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

/** One column of a suite's table. */
export interface Contender {
  /** The column's heading, and what `--only` matches. */
  name: string
  /** Ratios compare `ours` with the best `peer`. A `reference` is shown and not compared. */
  role: 'ours' | 'peer' | 'reference'
  /** The npm packages whose versions are printed under the table. */
  packages?: string[]
  /** Names of the ways to configure it. `--tune` finds the best for each row; until then the first is used. */
  settings?: string[]
}

/** One measurement, or the reason that a contender cannot do the row correctly. */
export type Outcome = { value: number; extras?: Record<string, number> } | { unable: string }

/** One kind of work. */
export interface Row {
  /** Short and unique within the suite; what a filter matches. */
  id: string
  title: string
  unit: string
  better: 'higher' | 'lower'
  /** The names of the contenders that take part. By default, all of the suite's. */
  contenders?: string[]
  /** Figures shown under the main one, by their key in `extras`. Rounds give their median unless told. */
  extras?: Record<string, { title: string; unit: string; combine?: 'median' | 'max' | 'sum' }>
  /** A row in which the other contenders do the very same work, so that they are measured once for both. */
  peersFrom?: Row
  /** Fewer rounds than the suite's, for a row that is slow and steady. */
  maxRounds?: number
  /** Puts the row's ratio in the chart. */
  chart?: boolean
  /** Measures once, in fresh processes. Throws if a result is wrong. */
  measure(contender: string, setting: string | undefined): Promise<Outcome>
}

/** The default export of `suites/NAME.ts` or `suites/NAME/suite.ts`. */
export interface Suite {
  title: string
  contenders: Contender[]
  rows: Row[]
  /** Rounds when `--rounds` is not given. Default 3. */
  rounds?: number
  /** Runs before the first round. */
  setUp?(): void | Promise<void>
  /** Runs after the last round, and after a failure or Ctrl-C. */
  tearDown?(): void | Promise<void>
}

/**
 * Runs a JavaScript file in a fresh `node` with no loader and parses the last line it prints as JSON.
 * It resolves once every process that shares the script's output is gone.
 */
export async function runScript<Result = Outcome>(
  script: URL,
  args: readonly (string | number)[] = [],
  { timeout = 120_000, execArgv = [] }: { timeout?: number; execArgv?: string[] } = {},
): Promise<Result> {
  const argv = [...execArgv, fileURLToPath(script), ...args.map(String)]
  const { stdout } = await promisify(execFile)(process.execPath, argv, { timeout, killSignal: 'SIGKILL' })
  return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '')
}

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

interface Options {
  cwd?: string
  /** Added to the test's environment. */
  env?: NodeJS.ProcessEnv
  /** Gives the example a process group of its own, so that a test can signal all of it as Ctrl-C does. */
  detached?: boolean
}

interface Outcome {
  stdout: string
  stderr: string
  exitCode: number | null
  signal: NodeJS.Signals | null
}

interface RunningExample {
  child: ChildProcessWithoutNullStreams
  /** Resolves with the first match in stdout so far or to come. Rejects if the example ends without one. */
  waitFor(pattern: RegExp): Promise<RegExpMatchArray>
  finished: Promise<Outcome>
}

/** Starts `examples/NAME/main.js`, or `examples/NAME` if that is a script. It is killed when the test ends. */
export function startExample(name: string, args: string[] = [], options: Options = {}): RunningExample {
  const script = new URL(name.endsWith('.js') ? `../${name}` : `../${name}/main.js`, import.meta.url)
  // npm's INIT_CWD would make an example resolve paths from where the tests were started.
  const env = { ...process.env, INIT_CWD: undefined, ...options.env }
  const child = spawn(process.execPath, [fileURLToPath(script), ...args], { ...options, env })
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text
    })
  }
  const finished = once(child, 'close').then(([exitCode, signal]) => ({ ...output, exitCode, signal }))
  onTestFinished(() => void child.kill('SIGKILL'))

  function waitFor(pattern: RegExp): Promise<RegExpMatchArray> {
    return new Promise((resolve, reject) => {
      function look(): void {
        const match = output.stdout.match(pattern)
        if (match === null) return
        child.stdout.off('data', look)
        resolve(match)
      }
      child.stdout.on('data', look)
      look()
      finished.then(({ stdout, stderr }) => {
        reject(new Error(`${name} ended without printing ${pattern}:\n${stdout}${stderr}`))
      }, reject)
    })
  }

  return { child, waitFor, finished }
}

/** Runs an example to its end. A failing exit code is part of the outcome, not a rejection. */
export function runExample(name: string, args: string[] = [], options: Options = {}): Promise<Outcome> {
  return startExample(name, args, options).finished
}

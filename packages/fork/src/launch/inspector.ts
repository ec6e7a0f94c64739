import type { Child } from '@pool/core/process'

const OPENS = /^--inspect(?:[-_](?:brk|wait))?(?:=|$)/
const WAITS = /^--inspect[-_](?:brk|wait)(?:=|$)/
const ADDRESS = /(?:^|\s)--(?:inspect(?:[-_](?:brk|wait))?=|(?:inspect|debug)[-_]port[= ])(\S+)/g
const DEFAULT_PORT = 9229
const LAST_PORT = 65_535

/** What Node's inspector prints. It does so from its own thread, and so also while the worker is stopped. */
const NOTICES = /Debugger (attached)\.|Debugger ending on |Waiting for the debugger to disconnect/g
const LONGEST_NOTICE = 40

/** The ports of live workers. Each bundle of this file has to see the same set. */
function takenPorts(): Set<number> {
  const shared = globalThis as unknown as Record<symbol, Set<number> | undefined>
  const key = Symbol.for('@pool/inspector-ports')
  shared[key] ??= new Set()
  return shared[key]
}

function wordsOf(flags: readonly string[], nodeOptions: string | undefined): string[] {
  return [...(nodeOptions?.replaceAll('"', '').split(/\s+/) ?? []), ...flags]
}

/** As in Node, a later flag overrides the host or the port of an earlier one. */
function addressOf(words: readonly string[]): { host: string; port: number } {
  const address = { host: '127.0.0.1', port: DEFAULT_PORT }
  for (const [, value = ''] of words.join(' ').matchAll(ADDRESS)) {
    const [, host, port] = /^(.*?)(?:(?:^|:)(\d+))?$/.exec(value) ?? []
    if (host) address.host = host
    if (port) address.port = Number(port)
  }
  return address
}

/** The lowest port from `first` that no other worker has, so that a debugger finds a replacement where it looks. */
function freePort(first: number): number {
  let port = first
  while (takenPorts().has(port)) port++
  return port > LAST_PORT ? 0 : port
}

/** The inspector of one worker: its port, and whether a debugger may be holding the worker. */
export class Inspector {
  /** For Node, after the worker's other flags. */
  readonly flags: readonly string[]
  readonly #port: number
  readonly #waits: boolean

  /** Undefined unless the parent or the worker, which has these flags and variables, is meant to be debugged. */
  static for(flags: readonly string[], env: NodeJS.ProcessEnv): Inspector | undefined {
    const own = wordsOf(flags, env.NODE_OPTIONS)
    const parent = wordsOf(process.execArgv, process.env.NODE_OPTIONS)
    const isParentOpen = parent.some((word) => OPENS.test(word))
    // VS Code's preload opens the inspector by itself.
    if (!isParentOpen && !own.some((word) => OPENS.test(word)))
      return env.VSCODE_INSPECTOR_OPTIONS ? new Inspector([], 0, false) : undefined
    const { host, port: base } = addressOf([...parent, ...own])
    // The ports after a worker's own belong to its siblings, so the system chooses for the workers of a worker.
    const isAnyPort = base === 0 || Symbol.for('@pool/worker') in globalThis
    const port = isAnyPort ? 0 : freePort(isParentOpen && base === process.debugPort ? base + 1 : base)
    const waits = own.some((word) => WAITS.test(word))
    return new Inspector([`--inspect=${host}:${port}`], port, waits)
  }

  private constructor(flags: readonly string[], port: number, waits: boolean) {
    this.flags = flags
    this.#port = port
    this.#waits = waits
  }

  /** Keeps the port while the child lives, and reports when a debugger comes and goes. */
  watch(child: Child, report: (isDebugged: boolean) => void): void {
    if (child.pid === undefined) return
    if (this.#port !== 0) takenPorts().add(this.#port)
    child.on('exit', () => takenPorts().delete(this.#port))
    if (this.#waits) queueMicrotask(() => report(true))
    let rest = ''
    child.stderr?.on('data', (chunk: Buffer | string) => {
      const text = rest + chunk.toString()
      const last = [...text.matchAll(NOTICES)].at(-1)
      rest = text.slice(last === undefined ? 0 : last.index + last[0].length).slice(-LONGEST_NOTICE)
      if (last !== undefined) report(last[1] !== undefined)
    })
  }
}

import { closeSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Child } from '../child.js'
import type { Env } from '../env.js'
import { CMemory } from './c-memory.js'
import { type Libc, loadLibc } from './libc.js'
import { Reaper } from './reaper.js'
import { SpawnedChild } from './spawned-child.js'

/** How to start a process. */
export interface StartOptions {
  readonly cwd?: string | undefined
  /** The whole environment. By default the parent's. */
  readonly env?: Env | undefined
  /** For each of the child's descriptors. A number is a descriptor of the parent's. */
  readonly stdio: readonly ('pipe' | 'ignore' | 'inherit' | number)[]
}

const O_RDWR = 2
const O_CLOEXEC = 0x80000
const AF_UNIX = 1
const SOCK_STREAM = 1
const ENOEXEC = 8
const POSIX_SPAWN_SETSIGDEF = 0x04
const POSIX_SPAWN_SETSIGMASK = 0x08
const POSIX_SPAWN_SETSID = 0x80
/** At least the size of each structure used here, in glibc and in musl. */
const STRUCT_SIZE = 512
/** Holds a usual command with its environment. A longer one gets memory of its own. */
const SHARED_SIZE = 2 ** 16
const DEFAULT_PATH = '/usr/bin:/bin'
const ENV_PROBE = 'POOL_ENV_PROBE'

/** The files that a program's name may stand for. `posix_spawnp` would search the parent's PATH, not the child's. */
function* candidatesFor(file: string, path: string, cwd: string | undefined): Generator<string> {
  if (file.includes('/')) {
    yield file
    return
  }
  for (const folder of path.split(':')) {
    const candidate = `${folder || '.'}/${file}`
    if (existsSync(cwd === undefined || folder.startsWith('/') ? candidate : join(cwd, candidate)))
      yield candidate
  }
}

function pairsOf(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
}

/**
 * Starts processes with `posix_spawn`. Node forks itself to start one, which takes longer the more memory it holds,
 * and gives the child sockets, which the child cannot open again as /dev/stdout.
 */
export class PosixSpawn {
  readonly #libc: Libc
  readonly #reaper: Reaper
  readonly #structs: CMemory
  readonly #strings: CMemory
  readonly #attributes: number
  readonly #actions: number
  /** Where a call writes its output. */
  readonly #output: number
  readonly #devNull: number
  readonly #environ: number
  #checkedEnv: { readonly env: Env; readonly isSystem: boolean } | undefined

  /** Undefined where the C library cannot be reached, or is too old to set a child's working directory. */
  static load(): PosixSpawn | undefined {
    const libc = loadLibc()
    if (libc === undefined) return undefined
    const memory = new CMemory(libc, SHARED_SIZE)
    const isRecent = libc.pointer('dlsym', 0, memory.string('posix_spawn_file_actions_addchdir_np')) !== 0
    return isRecent ? new PosixSpawn(libc, memory) : undefined
  }

  private constructor(libc: Libc, strings: CMemory) {
    this.#libc = libc
    this.#reaper = new Reaper(libc)
    this.#strings = strings
    this.#structs = new CMemory(libc, 4 * STRUCT_SIZE)
    this.#attributes = this.#structs.take(STRUCT_SIZE)
    this.#actions = this.#structs.take(STRUCT_SIZE)
    this.#output = this.#structs.take(STRUCT_SIZE)
    this.#devNull = this.#structs.string('/dev/null')
    this.#environ = libc.pointer('dlsym', 0, strings.string('environ'))
    // Node ignores SIGPIPE, and a child would inherit that. So every signal gets its default action, and none is blocked.
    libc.call('posix_spawnattr_init', this.#attributes)
    libc.pointer('memset', this.#output, 0xff, STRUCT_SIZE)
    libc.call('posix_spawnattr_setsigdefault', this.#attributes, this.#output)
    const flags = POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSID
    libc.call('posix_spawnattr_setflags', this.#attributes, flags)
  }

  /** Starts a child that leads a session of its own. Returns undefined if that fails for any reason. */
  start(file: string, args: readonly string[], options: StartOptions): Child | undefined {
    const ours: (number | undefined)[] = []
    const theirs: number[] = []
    let pid: number | undefined
    this.#libc.call('posix_spawn_file_actions_init', this.#actions)
    try {
      if (options.stdio.every((kind, fd) => this.#connect(kind, fd, ours, theirs)))
        pid = this.#spawn(file, args, options)
    } finally {
      this.#libc.call('posix_spawn_file_actions_destroy', this.#actions)
      for (const fd of pid === undefined ? [...theirs, ...ours] : theirs) if (fd !== undefined) closeSync(fd)
    }
    if (pid === undefined) return undefined
    const { Socket } = process.getBuiltinModule('node:net')
    const sockets = options.stdio.map((_, index) => {
      const fd = ours[index]
      return fd === undefined
        ? null
        : new Socket({ fd, readable: index > 0, writable: index === 0 || index > 2 })
    })
    const child = new SpawnedChild(pid, sockets)
    this.#reaper.watch(pid, (exitCode, signal) => child.exited(exitCode, signal))
    return child
  }

  /** Arranges one of the child's descriptors. Returns whether it could. */
  #connect(
    kind: StartOptions['stdio'][number],
    fd: number,
    ours: (number | undefined)[],
    theirs: number[],
  ): boolean {
    const libc = this.#libc
    if (kind === 'ignore')
      return libc.call('posix_spawn_file_actions_addopen', this.#actions, fd, this.#devNull, O_RDWR, 0) === 0
    let source = kind === 'inherit' ? fd : kind
    if (source === 'pipe') {
      // Descriptors past stderr carry bytes both ways, as in `child_process`.
      const failed =
        fd > 2
          ? libc.call('socketpair', AF_UNIX, SOCK_STREAM | O_CLOEXEC, 0, this.#output)
          : libc.call('pipe2', this.#output, O_CLOEXEC)
      if (failed) return false
      const readEnd = this.#structs.intAt(this.#output)
      const writeEnd = this.#structs.intAt(this.#output + 4)
      ours[fd] = fd === 0 ? writeEnd : readEnd
      source = fd === 0 ? readEnd : writeEnd
      theirs.push(source)
    }
    return libc.call('posix_spawn_file_actions_adddup2', this.#actions, source, fd) === 0
  }

  #spawn(
    file: string,
    args: readonly string[],
    { cwd, env = process.env }: StartOptions,
  ): number | undefined {
    const pairs = this.#isSystemEnv(env) ? undefined : pairsOf(env)
    if (cwd !== undefined) {
      const failed = this.#withStrings([cwd], (memory) =>
        this.#libc.call('posix_spawn_file_actions_addchdir_np', this.#actions, memory.string(cwd)),
      )
      if (failed) return undefined
    }
    this.#reaper.listen()
    for (const path of candidatesFor(file, String(env.PATH ?? DEFAULT_PATH), cwd)) {
      let error = this.#execute(path, [file, ...args], pairs)
      // A script with no #! line goes to the shell, as with `execvp`.
      if (error === ENOEXEC) error = this.#execute('/bin/sh', ['/bin/sh', path, ...args], pairs)
      if (error === 0) return this.#structs.intAt(this.#output)
    }
    return undefined
  }

  /** Returns 0 or an error number. Without `pairs`, the child gets the process's own environment. */
  #execute(path: string, argv: readonly string[], pairs: readonly string[] | undefined): number {
    return this.#withStrings([path, ...argv, ...(pairs ?? [])], (memory) =>
      this.#libc.call(
        'posix_spawn',
        this.#output,
        memory.string(path),
        this.#actions,
        this.#attributes,
        memory.strings(argv),
        pairs === undefined ? this.#systemEnv() : memory.strings(pairs),
      ),
    )
  }

  /** Calls `use` with room for the texts. Returns -1 if one holds a NUL, at which C would cut it short. */
  #withStrings(texts: readonly string[], use: (memory: CMemory) => number): number {
    if (texts.some((text) => text.includes('\0'))) return -1
    const size = CMemory.sizeOf(texts)
    const memory = size > SHARED_SIZE ? new CMemory(this.#libc, size) : this.#strings
    memory.reset()
    const result = use(memory)
    // This use comes after the call, so the memory cannot be collected while C reads it.
    memory.reset()
    return result
  }

  #systemEnv(): number {
    this.#libc.pointer('memcpy', this.#output, this.#environ, 8)
    return this.#structs.pointerAt(this.#output)
  }

  /** Copying `process.env` takes a tenth of a start. The copy is needless unless a test has replaced that object. */
  #isSystemEnv(env: Env): boolean {
    if (env !== process.env) return false
    if (this.#checkedEnv?.env !== env) {
      Reflect.set(env, ENV_PROBE, '1')
      const found = this.#withStrings([], (memory) => this.#libc.pointer('getenv', memory.string(ENV_PROBE)))
      Reflect.deleteProperty(env, ENV_PROBE)
      this.#checkedEnv = { env, isSystem: found !== 0 }
    }
    return this.#checkedEnv.isSystem
  }
}

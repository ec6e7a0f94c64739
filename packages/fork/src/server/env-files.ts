import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import type { Env } from '@pool/core/process'
import { ENV_FILE, valuesOf } from '../launch/path-flags.js'

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function variablesIn(path: string): Env {
  return parseEnv(textOf(path).replace(/^\uFEFF/, '')) as Env
}

/**
 * The `.env` files that the primary has loaded, with `--env-file` or a library such as dotenv. Workers inherit those
 * variables, and a variable that is set outranks a file. So without this, a new release would keep the old values.
 */
export class EnvFiles {
  readonly #files: readonly string[]
  /** What the files gave the primary. */
  readonly #loaded: Env

  constructor() {
    // Linux keeps the environment that the process was started with. What is in there came from no file.
    const given = new Set(textOf('/proc/self/environ').split('\0'))
    const loadedFrom = (file: string): [string, string | undefined][] =>
      Object.entries(variablesIn(file)).filter(
        ([name, value]) => process.env[name] === value && !given.has(`${name}=${value}`),
      )
    const flagged = valuesOf(process.execArgv, ENV_FILE)
    this.#files = flagged.includes('.env') || loadedFrom('.env').length === 0 ? flagged : ['.env', ...flagged]
    this.#loaded = Object.fromEntries(this.#files.flatMap(loadedFrom))
  }

  /** The changes to the primary's environment for a release, whose own copy of a file comes before the primary's. */
  changesFor(folder: string | undefined): Env {
    const paths = this.#files.map((file) => [resolve(folder ?? '', file), file].find(existsSync))
    if (paths.every((path) => path === undefined)) return {}
    const fresh: Env = Object.assign({}, ...paths.map((path) => path && variablesIn(path)))
    const isFromFile = (name: string): boolean => process.env[name] === this.#loaded[name]
    const names = Object.keys({ ...this.#loaded, ...fresh }).filter(isFromFile)
    return Object.fromEntries(names.map((name) => [name, fresh[name]]))
  }
}

import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const PRELOAD = /^(?:-r|--require|--import|--loader|--experimental-loader)$/
export const ENV_FILE = /^--env-file(?:-if-exists)?$/
const RELATIVE = /^\.\.?[\\/]/

/** Replaces the value of each flag that matches, whether the value follows `=` or is the next argument. */
function mapValues(
  flags: readonly string[],
  name: RegExp,
  map: (value: string, flag: string) => string,
): string[] {
  return flags.map((argument, index) => {
    const previous = flags[index - 1] ?? ''
    if (name.test(previous)) return map(argument, previous)
    const [, flag = '', value] = /^([^=]+)=(.*)$/s.exec(argument) ?? []
    return value !== undefined && name.test(flag) ? `${flag}=${map(value, flag)}` : argument
  })
}

export function valuesOf(flags: readonly string[], name: RegExp): string[] {
  const values: string[] = []
  mapValues(flags, name, (value) => String(values.push(value)))
  return values
}

function isFoundFrom(folder: string, specifier: string): boolean {
  if (isAbsolute(specifier) || URL.canParse(specifier)) return true
  const require = createRequire(join(folder, 'index.js'))
  try {
    return Boolean(require.resolve(specifier))
  } catch (error) {
    // The package is there, but can only be imported.
    return (error as NodeJS.ErrnoException).code === 'ERR_PACKAGE_PATH_NOT_EXPORTED'
  }
}

/** Makes the relative paths in Node's flags absolute, where they name a file in the worker's folder. */
export function resolveFlags(flags: readonly string[], folder: string | undefined): readonly string[] {
  if (folder === undefined) return flags
  const withFiles = mapValues(flags, ENV_FILE, (file) =>
    existsSync(resolve(folder, file)) ? resolve(folder, file) : file,
  )
  return mapValues(withFiles, PRELOAD, (specifier, flag) => {
    if (!RELATIVE.test(specifier) || !isFoundFrom(folder, specifier)) return specifier
    const path = resolve(folder, specifier)
    return flag === '-r' || flag === '--require' ? path : pathToFileURL(path).href
  })
}

/** Whether Node would find every preload and `.env` file if it started in this folder. */
export function findsPreloads(
  flags: readonly string[],
  nodeOptions: string | undefined,
  folder: string,
): boolean {
  const fromEnv = (nodeOptions?.match(/(?:[^\s"]|"[^"]*")+/g) ?? []).map((word) => word.replaceAll('"', ''))
  return (
    valuesOf([...fromEnv, ...flags], PRELOAD).every((specifier) => isFoundFrom(folder, specifier)) &&
    valuesOf(flags, /^--env-file$/).every((file) => existsSync(resolve(folder, file)))
  )
}

import fs from 'node:fs'
import { basename, delimiter, resolve } from 'node:path'
import { PoolError } from '@pool/core'
import { describe, type Program } from './program.js'

const SYSTEM_LIMITS: Readonly<Record<string, string>> = {
  E2BIG: 'its arguments and environment are longer than the system allows. Pass the data through stdin',
  EAGAIN: 'the system has no process to spare',
  ENOMEM: 'the system has no memory for another process',
  EMFILE: 'this process has too many open files. Raise the limit (ulimit -n) or lower `max`',
  ENFILE: 'the system has too many open files',
}

function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return fs.statSync(path).isDirectory() ? 'folder' : 'file'
  } catch {
    return undefined
  }
}

function whyMissing(file: string, { cwd = '.', env }: Program): string {
  const isPath = basename(file) !== file
  const folders = isPath ? ['.'] : ((env?.PATH ?? process.env.PATH)?.split(delimiter) ?? [])
  const found = folders.map((folder) => resolve(cwd, folder, file)).find((path) => kindOf(path) === 'file')
  if (found !== undefined) {
    return `${found} exists, but its interpreter does not. Check its #! line, which must not end in CRLF`
  }
  if (/\s/.test(file)) {
    return `the program '${file}' was not found. There is no shell, so give each argument as an item of its own`
  }
  if (isPath) return `the program ${resolve(cwd, file)} does not exist`
  const hint = kindOf(resolve(cwd, file)) === 'file' ? `Write './${file}'` : 'Install it, or give its path'
  return `the program '${file}' was not found on PATH. ${hint}`
}

// Node says ENOENT for a missing program, a missing working directory and a missing interpreter alike.
function why(program: Program, { code = '', message }: NodeJS.ErrnoException): string {
  const { command, cwd } = program
  const file = command[0] as string
  if (SYSTEM_LIMITS[code] !== undefined) return `${SYSTEM_LIMITS[code]} (${code})`
  if (cwd !== undefined && kindOf(cwd) !== 'folder') {
    return `the working directory ${cwd} ${kindOf(cwd) === 'file' ? 'is a file' : 'does not exist'}`
  }
  if (code === 'ENOENT') return whyMissing(file, program)
  if (code === 'EACCES') return `permission was denied. Check that '${file}' is an executable file (chmod +x)`
  return message.replace(/\.$/, '')
}

/** Says why a program could not be started. */
export function startError(program: Program, cause: unknown): PoolError {
  const { command } = program
  const message = `Could not start ${describe(command)}: ${why(program, cause as NodeJS.ErrnoException)}.`
  return new PoolError('ERR_POOL_WORKER_START', message, { command, cause })
}

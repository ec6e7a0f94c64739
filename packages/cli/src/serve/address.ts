import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, realpathSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { isAbsolute, join } from 'node:path'

/** The least that systems allow for the path of a socket. Node would cut a longer path short. */
const LONGEST_PATH = 103

/** The working directory as the shell names it, which may be through a link such as `current`. */
export function logicalFolder(): string {
  const { PWD = '' } = process.env
  try {
    if (isAbsolute(PWD) && realpathSync(PWD) === process.cwd()) return PWD
  } catch {
    // The variable is left from a folder that has gone.
  }
  return process.cwd()
}

/** Only its owner can enter this folder, so only its owner can reach a socket in it. */
function privateFolder(): string {
  const uid = process.getuid?.()
  const folder = process.env.POOL_SOCKETS || join(tmpdir(), `pool-${uid}`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const stats = lstatSync(folder)
  if (stats.isDirectory() && stats.uid === uid && (stats.mode & 0o077) === 0) return folder
  throw new Error(
    `${folder} must be a folder that is yours alone (mode 700). Or name another in POOL_SOCKETS.`,
  )
}

function socketFor(key: string): string {
  const hash = createHash('sha256').update(key).digest('hex').slice(0, 16)
  if (process.platform === 'win32') return `\\\\.\\pipe\\pool-${userInfo().username}-${hash}`
  const path = join(privateFolder(), `${hash}.sock`)
  if (Buffer.byteLength(path) <= LONGEST_PATH) return path
  throw new Error(`${path} is too long for a socket. Name a shorter folder in POOL_SOCKETS.`)
}

/** A server's control sockets. One with no name has a socket for each way to name its folder. */
export function socketsOf(name: string | undefined): string[] {
  if (name !== undefined) return [socketFor(`name ${name}`)]
  return [...new Set([logicalFolder(), process.cwd()])].map((folder) => socketFor(`folder ${folder}`))
}

export function describeServer(name: string | undefined): string {
  return name === undefined ? `in ${logicalFolder()}` : `under the name '${name}'`
}

import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { systemClock, type Timer } from '../support/timers.js'
import { signalTree } from './tree.js'

// A child in a busy loop cannot notice that its parent died, and a parent hit by SIGKILL cannot tell it. This
// shell reads "+ id" and "- id" lines from the parent, and at end of file kills the groups still listed,
// then whatever else is in their sessions. Waking it for each line would slow short commands down, so at a "."
// it sleeps on a second pipe, and lets lines gather until it is nudged or the parent is gone.
const SCRIPT = `trap '' HUP INT TERM
ids=' '
while read -r change id; do
  case $change$ids in
    .*) read -r nudge <&3 ;;
    +*) ids="$ids$id " ;;
    -*" $id "*) ids="\${ids%% $id *} \${ids#* $id }" ;;
  esac
done
[ "$ids" = ' ' ] && exit
for id in $ids; do kill -KILL "-$id"; done
for file in /proc/[0-9]*/stat; do
  read -r stat < "$file" && set -- \${stat##*) } || continue
  case $ids in *" $4 "*) kill -KILL "\${stat%% *}" ;; esac
done`

/** Starting a shell for each of a series of commands would double their cost. */
const LINGER = 1_000
/** Far fewer than a pipe holds. */
const LINES_PER_NUDGE = 32

interface Shell {
  readonly child: ChildProcess
  readonly ended: Promise<void>
  lines: number
}

const guarded = new Set<number>()
let shell: Shell | undefined
let linger: Timer | undefined

function killAll(): void {
  for (const pid of guarded) signalTree(pid, 'SIGKILL')
}

function startShell(): void {
  let child: ChildProcess
  try {
    child = spawn('/bin/sh', ['-c', SCRIPT, 'pool-guard'], {
      stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
      detached: true,
      cwd: '/',
      env: {},
    })
  } catch {
    // The system has no process to spare. The next worker tries again.
    return
  }
  const ended = new Promise<void>((resolve) => child.on('error', () => resolve()).on('exit', () => resolve()))
  const started = { child, ended, lines: 0 }
  shell = started
  void ended.then(() => {
    if (shell !== started) return
    shell = undefined
    if (child.signalCode !== null && guarded.size > 0) startShell()
  })
  child.unref()
  // After EMFILE a child has no `stdio` at all.
  for (const pipe of child.stdio ?? []) (pipe as Socket | null)?.on('error', () => {}).unref()
  child.stdin?.write(`${[...guarded].map((pid) => `+ ${pid}\n`).join('')}.\n`)
}

function tell(line: string): void {
  if (shell === undefined) return
  const { child } = shell
  const isDue = ++shell.lines % LINES_PER_NUDGE === 0
  child.stdin?.write(isDue ? `${line}\n.\n` : `${line}\n`)
  if (isDue) (child.stdio?.[3] as Socket | undefined)?.write('\n')
}

/** Sees that the tree of `pid` dies with this process. On Windows the system does that for attached children. */
export function guard(pid: number): void {
  if (guarded.size === 0) process.on('exit', killAll)
  guarded.add(pid)
  if (process.platform === 'win32') return
  if (shell === undefined) startShell()
  else tell(`+ ${pid}`)
}

/** The tree is gone, and its id may be given to a stranger. */
export function unguard(pid: number): void {
  if (!guarded.delete(pid)) return
  tell(`- ${pid}`)
  if (guarded.size > 0) return
  process.off('exit', killAll)
  linger?.close()
  linger = systemClock.after(LINGER, releaseGuard)
}

/** Ends the helper process that guards against orphans, unless it is still needed. Call it in `dispose`. */
export async function releaseGuard(): Promise<void> {
  if (shell === undefined || guarded.size > 0) return
  const { child, ended } = shell
  shell = undefined
  child.ref()
  child.kill('SIGKILL')
  // Node closes these pipes only some time after 'exit', and a closed pool must leave no descriptor open.
  for (const pipe of child.stdio ?? []) pipe?.destroy()
  await ended
}

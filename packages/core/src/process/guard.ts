import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { systemClock, type Timer } from '../support/timers.js'
import { groupsBelow, signalTree } from './tree.js'

// A child in a busy loop cannot notice that its parent died, and a parent hit by SIGKILL cannot tell it. So this
// shell keeps a table of the children, from lines of a slot and an id; a slot alone is emptied. Each line takes the
// same time however many children there are. At end of file the shell stops the children's groups, finds their
// sessions' other members and their detached descendants in /proc, and kills them all.
// Waking the shell for each line would slow short commands down, so at a "." it sleeps on a second pipe, and lets
// lines gather until it is nudged or the parent is gone.
const SCRIPT = `trap '' HUP INT TERM
last=0
while read -r slot id; do
  case $slot in
    .) read -r nudge <&3 ;;
    *) eval "slot$slot=$id"; last=$((slot > last ? slot : last)) ;;
  esac
done
while [ $last -ge 0 ]; do
  eval "id=\\$slot$last"; last=$((last - 1))
  [ -n "$id" ] && eval "doomed$id=1" && targets="$targets -$id"
done
[ -n "$targets" ] || exit
kill -s STOP -- $targets
table=$(cat /proc/[0-9]*/stat)
set -f
found=1
while [ $found = 1 ]; do
  found=0
  IFS='\n'
  for stat in $table; do
    IFS=' '
    set -- $stat
    id=$1
    case $2 in *')') shift 2 ;; *) set -- \${stat##*) } ;; esac
    case $id$2$4 in *[!0-9]*) continue ;; esac
    [ $((!doomed$id && (doomed$2 || doomed$4))) = 1 ] && eval "doomed$id=1" && targets="$targets $id" && found=1
  done
done
IFS=' '
kill -s KILL -- $targets`

/** Starting a shell for each of a series of commands would double their cost. */
const LINGER = 1_000
/** Far fewer than a pipe holds. */
const LINES_PER_NUDGE = 32

interface Shell {
  readonly child: ChildProcess
  readonly ended: Promise<void>
  lines: number
}

/** Each guarded id, with its slot in the shell's table. */
const guarded = new Map<number, number>()
const freeSlots: number[] = []
let shell: Shell | undefined
let linger: Timer | undefined

function killAll(): void {
  for (const pid of guarded.keys()) {
    for (const { group } of groupsBelow(pid, false)) signalTree(group, 'SIGKILL')
    signalTree(pid, 'SIGKILL')
  }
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
  child.stdin?.write(`${Array.from(guarded, ([pid, slot]) => `${slot} ${pid}\n`).join('')}.\n`)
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
  if (guarded.has(pid)) return
  if (guarded.size === 0) process.on('exit', killAll)
  const slot = freeSlots.pop() ?? guarded.size
  guarded.set(pid, slot)
  if (process.platform === 'win32') return
  if (shell === undefined) startShell()
  else tell(`${slot} ${pid}`)
}

/** The tree is gone, and its id may be given to a stranger. */
export function unguard(pid: number): void {
  const slot = guarded.get(pid)
  if (slot === undefined) return
  guarded.delete(pid)
  freeSlots.push(slot)
  tell(`${slot}`)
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

import { clearLine, cursorTo } from 'node:readline'

const WIDTH = 24
const STEPS_IN_A_LOG = 4

/**
 * A progress bar whose `update` fits the `onSettled` option of `map` and `settle`.
 * A terminal gets one line, redrawn in place. A file or a pipe gets a plain line for each quarter.
 */
export function progressBar(label, stream = process.stdout) {
  let line = ''
  let loggedStep = 0

  function redraw() {
    if (!stream.isTTY) return
    cursorTo(stream, 0)
    // A line that wraps could not be overwritten.
    stream.write(line.slice(0, (stream.columns || 80) - 1))
    clearLine(stream, 1)
  }

  return {
    update({ done, total, failed = 0 }) {
      const share = total ? done / total : 0
      const bar = '#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '-')
      line = `${label} [${bar}] ${done}/${total ?? '?'}${failed > 0 ? `, ${failed} failed` : ''}`
      redraw()
      const step = Math.floor(share * STEPS_IN_A_LOG)
      if (!stream.isTTY && step > loggedStep) stream.write(`${line}\n`)
      loggedStep = step
    },

    /** Prints a line above the bar. */
    log(text) {
      if (stream.isTTY) {
        cursorTo(stream, 0)
        clearLine(stream, 1)
      }
      stream.write(`${text}\n`)
      redraw()
    },

    /** Leaves the bar as it stands and moves to a fresh line. */
    finish() {
      if (stream.isTTY && line !== '') stream.write('\n')
      line = ''
    },
  }
}

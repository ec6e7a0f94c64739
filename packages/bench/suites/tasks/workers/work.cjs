// The tasks, the same for every contender.
exports.double = (number) => number * 2

exports.echo = (value) => value

/** A fixed amount of arithmetic, so that a worker that loses its core takes longer. */
exports.crunch = ({ id, steps }) => ({ id, state: stateAfter(steps) })

// Native, since V8 compiles a loop differently inside each pool's worker, by more than the pools differ.
function stateAfter(steps) {
  return steps === 0 ? 0 : require('node:crypto').pbkdf2Sync('', '', steps, 4, 'sha256').readUInt16LE()
}

exports.pid = () => process.pid

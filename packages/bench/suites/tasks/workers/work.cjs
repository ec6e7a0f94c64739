// The tasks, the same for every contender.
exports.double = (number) => number * 2

exports.echo = (value) => value

/** A fixed amount of arithmetic, so that a worker that loses its core takes longer. */
exports.crunch = ({ id, steps }) => ({ id, state: stateAfter(steps) })

// The loop ends its function: V8 compiles it in mid-run, and would bail out at any code that follows.
function stateAfter(steps) {
  let state = 1
  for (let step = 0; step < steps; step++) state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) ^ step
  return state
}

exports.pid = () => process.pid

// A worker with no pool: it loads the tasks and waits.
require('./work.cjs')

setTimeout(() => {}, 10_000)

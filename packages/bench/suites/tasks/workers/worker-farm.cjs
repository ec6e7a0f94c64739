for (const [name, task] of Object.entries(require('./work.cjs'))) {
  exports[name] = (input, callback) => callback(null, task(input))
}

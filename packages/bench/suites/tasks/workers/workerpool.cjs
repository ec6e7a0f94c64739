const { worker, workerEmit } = require('workerpool')

worker({
  ...require('./work.cjs'),
  items(count) {
    for (let index = 0; index < count; index++) workerEmit({ index, name: 'item' })
  },
})

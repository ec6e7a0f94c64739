process.on('message', ({ msg, workId }) => {
  process.send({ msg: 'done/return/to/pool', workId, result: msg * 2 })
})

import { conformanceTask, fakeTransport } from '@pool/core/testing'

const tasks = {
  // The real 'crash' and 'spin' would end or block the test's own process.
  default(input, context) {
    if (input.act === 'crash') return context.worker.crash({ exitCode: input.value })
    if (input.act === 'spin') return context.worker.freeze()
    return conformanceTask(input, context)
  },
}

/** A fake transport whose workers do all that the suite asks. */
export const conformingFake = (options = {}) =>
  fakeTransport({
    ...(options.takes === 'none' ? {} : { tasks }),
    onMessage(message, worker) {
      if (message?.act !== 'ask') return worker.send(message)
      const asked = message.value
      worker.request(asked).then(
        (value) => worker.send({ asked, value }),
        (error) => worker.send({ asked, error: error.message }),
      )
    },
    onRequest(message) {
      if (message?.act === 'fail') throw new Error(message.value)
      return message
    },
    ...options,
  })

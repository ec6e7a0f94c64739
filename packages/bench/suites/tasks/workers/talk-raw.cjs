// The same rows with nothing but Node's own channel.
let received = 0
let inOrder = true
let questions = 0
let asked = 0

const orders = {
  send(count) {
    for (let index = 0; index < count; index++) process.send({ index, name: 'item' })
  },
  tally() {
    process.send({ result: { received, inOrder } })
    received = 0
  },
  double: (number) => process.send({ result: number * 2 }),
  ask(count) {
    questions = count
    asked = 0
    process.send({ question: asked })
  },
  answer(number) {
    const isRight = number === asked++ * 2
    process.send(isRight && asked < questions ? { question: asked } : { result: isRight })
  },
}

process.on('message', (message) => {
  if (message.order === undefined) inOrder &&= message.index === received++
  else orders[message.order](message.input)
})

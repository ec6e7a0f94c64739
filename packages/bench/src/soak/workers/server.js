import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createHttp2Server } from 'node:http2'
import { setTimeout } from 'node:timers/promises'
import { worker } from '@pool/worker'
import { WebSocketServer } from 'ws'

/** A question is `/id/delay`. The pid tells the client which worker has its connection. */
async function answer(question) {
  await setTimeout(Number(question.split('/')[2]))
  return `${process.pid} ${question}`
}

const respond = async (request, response) => response.end(await answer(request.url))
const http1 = createServer(respond)
const http2 = createHttp2Server(respond)
const webSockets = new WebSocketServer({ server: http1 }).on('connection', (socket) => {
  socket.on('message', async (question) => socket.send(await answer(String(question))))
})

// A close from this side would drop a message that is on its way, so the clients are asked to close.
worker.onStop(() => {
  for (const socket of webSockets.clients) socket.send('leave')
})

Promise.all([http1, http2].map((server) => once(server.listen(0, '127.0.0.1'), 'listening'))).then(() =>
  worker.send({ http1: http1.address().port, http2: http2.address().port }),
)

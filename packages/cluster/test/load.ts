import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import { connect } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { host } from './support.js'

const secure = {
  ciphers: 'PSK+HIGH',
  maxVersion: 'TLSv1.2',
  pskCallback: () => ({ psk: Buffer.from('a test key'), identity: 'test' }),
  checkServerIdentity: () => undefined,
}

/** One POST, which no client may send twice. Resolves with the JSON of the answer. */
export function post(port, { body = '', library = http, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const headers = { 'content-type': 'text/plain' }
    let localPort: unknown
    library
      .request({ host, port, method: 'POST', headers, agent: false, ...options }, (response) => {
        if (response.statusCode === 200) resolve(json(response))
        else reject(new Error(`Status ${response.statusCode}`))
      })
      .on('socket', (socket) => {
        localPort = socket.localPort
        if (socket.connecting) socket.once('connect', () => ({ localPort } = socket))
      })
      .on('error', (error) => reject(Object.assign(error, { localPort })))
      .end(body)
  })
}

function http1Client(library, options) {
  return (port, keepAlive) => {
    const agent = new library.Agent({ keepAlive, ...options })
    return { ask: (body) => post(port, { body, library, agent }), close: () => agent.destroy() }
  }
}

function http2Client(scheme, options) {
  return (port, keepAlive) => {
    let session: unknown
    async function ask(body) {
      if (!session || session.closed || session.destroyed)
        session = http2.connect(`${scheme}://${host}:${port}`, options).on('error', () => {})
      const stream = session.request({ ':method': 'POST', ':path': '/' }).end(body)
      try {
        return await json(stream)
      } catch (error) {
        // The protocol's way of saying that a request crossed the GOAWAY and was not accepted.
        if (stream.rstCode === http2.constants.NGHTTP2_REFUSED_STREAM) return ask(body)
        throw error
      } finally {
        if (!keepAlive) session.close()
      }
    }
    return { ask, close: () => session?.destroy() }
  }
}

const clients = {
  http: http1Client(http),
  https: http1Client(https, secure),
  http2: http2Client('http', {}),
  'secure http2': http2Client('https', secure),
  net: (port) => ({ ask: (body) => json(withBody(connect(port, host), body)), close() {} }),
}

function withBody(socket, body) {
  socket.write(body)
  return socket
}

/** Keeps kept-alive and new connections busy until `stop`, and checks each answer. */
export function load(port, kind = 'http', keepAlives = [true, true, true, false, false]) {
  const outcome = { failures: [], failedPorts: [], pids: new Set(), answered: 0 }
  let end = Date.now() + 50_000
  const loops = keepAlives.map(async (keepAlive, index) => {
    const client = clients[kind](port, keepAlive)
    for (let count = 0; Date.now() < end && outcome.failures.length < 1000; count++) {
      const body = `${index}:${count}`
      try {
        const answer = await client.ask(body)
        if (answer.body !== body) throw new Error(`${body} got the answer to ${answer.body}`)
        outcome.pids.add(answer.pid)
        outcome.answered++
      } catch (error) {
        outcome.failures.push(error.code ?? error.message)
        // Refused connections are so many that one may have the port of an earlier, accepted one.
        if (error.code !== 'ECONNREFUSED') outcome.failedPorts.push(error.localPort)
      }
      // Other tests share this process.
      if (count % 4 === 3) await sleep(10)
    }
    client.close()
  })
  return {
    outcome,
    async stop() {
      end = 0
      await Promise.all(loops)
      return outcome
    },
  }
}

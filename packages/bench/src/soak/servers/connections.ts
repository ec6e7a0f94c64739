import { Agent, get, type IncomingMessage } from 'node:http'
import { connect } from 'node:http2'
import { text } from 'node:stream/consumers'
import { WebSocket } from 'ws'

const HOST = '127.0.0.1'

export type Ports = Record<'http1' | 'http2', number>

/** One TCP connection. It never reconnects or retries, which would hide a loss. */
export interface Connection {
  /** Gives undefined if the protocol says that the server has not taken the request. */
  ask(question: string): Promise<string | undefined>
  /** Whether the server has said, in good order, that no more requests are to come. */
  isSpent(): boolean
  close(): void
}

export interface Protocol {
  name: string
  /** How many requests are under way at once. */
  streams: number
  open(ports: Ports): Connection
}

function openHttp1(port: number, keepAlive: boolean): Connection {
  const agent = new Agent({ keepAlive })
  let isUsed = false
  let isSpent = false
  return {
    async ask(path) {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const request = get({ host: HOST, port, path, agent }, resolve).on('error', reject)
        request.on('socket', () => {
          if (isUsed && !request.reusedSocket) request.destroy(new Error('Closed without Connection: close.'))
          isUsed = true
        })
      })
      isSpent = response.headers.connection === 'close'
      return text(response)
    },
    isSpent: () => isSpent,
    close: () => agent.destroy(),
  }
}

function openHttp2(port: number): Connection {
  let lastTaken = Number.POSITIVE_INFINITY
  const session = connect(`http://${HOST}:${port}`)
    .on('goaway', (_code, lastStream: number) => {
      lastTaken = lastStream
    })
    // Its streams fail too.
    .on('error', () => {})
  return {
    async ask(path) {
      const stream = session.request({ ':path': path })
      try {
        const reply = await text(stream)
        if (reply === '') throw new Error(`The stream closed with code ${stream.rstCode} and no reply.`)
        return reply
      } catch (error) {
        // The request and the GOAWAY crossed.
        if ((stream.id ?? 0) > lastTaken) return undefined
        throw error
      }
    },
    isSpent: () => Number.isFinite(lastTaken),
    close: () => session.close(),
  }
}

function openWebSocket(port: number): Connection {
  const socket = new WebSocket(`ws://${HOST}:${port}`)
  let isSpent = false
  let waiting: { resolve(reply: string): void; reject(error: Error): void } | undefined
  socket
    .on('message', (data) => {
      if (String(data) === 'leave') isSpent = true
      else waiting?.resolve(String(data))
    })
    .on('error', (error) => waiting?.reject(error))
    .on('close', (code) => waiting?.reject(new Error(`The WebSocket closed with code ${code}.`)))
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject }
        const send = (): void => socket.send(question, (error) => error && reject(error))
        if (socket.readyState === WebSocket.CONNECTING) socket.once('open', send)
        else send()
      }),
    isSpent: () => isSpent,
    close: () => socket.close(),
  }
}

export const PROTOCOLS: Protocol[] = [
  { name: 'HTTP/1 keep-alive', streams: 1, open: ({ http1 }) => openHttp1(http1, true) },
  { name: 'HTTP/1 new connection', streams: 1, open: ({ http1 }) => openHttp1(http1, false) },
  { name: 'HTTP/2', streams: 3, open: ({ http2 }) => openHttp2(http2) },
  { name: 'WebSocket', streams: 1, open: ({ http1 }) => openWebSocket(http1) },
]

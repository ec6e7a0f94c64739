// A client writes one request as a line of JSON, and the server answers with one when the work is done.
import { once } from 'node:events'
import { chmodSync, rmSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { PoolWorker } from '@pool/core'
import { describeServer, socketsOf } from './address.js'
import type { ReleaseOptions } from './definition.js'

export type Request =
  | { readonly act: 'reload'; readonly changes: ReleaseOptions }
  | { readonly act: 'scale'; readonly count: number }
  | { readonly act: 'status' | 'stop' }

export interface Status {
  readonly app: string
  readonly pid: number
  readonly died: number
  /** `uptime` is the milliseconds since the worker became ready. */
  readonly workers: readonly (Pick<PoolWorker, 'id' | 'slot' | 'pid' | 'state' | 'rss'> & {
    uptime: number
  })[]
}

type Reply = { readonly status: Status } | { readonly error: string }

/** Undefined if the other end closes first. */
async function readMessage<Message>(socket: Socket): Promise<Message | undefined> {
  try {
    for await (const line of createInterface(socket)) return JSON.parse(line)
  } catch {
    // The other end has died, or is not one of ours.
  }
  return undefined
}

async function connectToAny(paths: readonly string[]): Promise<Socket | undefined> {
  for (const path of paths) {
    const socket = connect(path)
    try {
      await once(socket, 'connect')
      return socket
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT' && code !== 'ECONNREFUSED') throw error
    }
  }
  return undefined
}

export async function ask(name: string | undefined, request: Request): Promise<Status> {
  const socket = await connectToAny(socketsOf(name))
  if (socket === undefined) throw new Error(`No server is running ${describeServer(name)}.`)
  socket.write(`${JSON.stringify(request)}\n`)
  const reply = await readMessage<Reply>(socket)
  socket.destroy()
  if (reply === undefined) throw new Error('The server ended before it answered.')
  if ('error' in reply) throw new Error(reply.error)
  return reply.status
}

/** Answers requests until the process exits. The sockets do not hold the process open. */
export async function answerRequests(
  name: string | undefined,
  answer: (request: Request) => Promise<Status>,
): Promise<void> {
  const paths = socketsOf(name)
  const other = await connectToAny(paths)
  other?.destroy()
  if (other !== undefined)
    throw new Error(
      `A server is already running ${describeServer(name)}. Use pool reload, or another --name.`,
    )
  async function serve(socket: Socket): Promise<void> {
    const request = await readMessage<Request>(socket.on('error', () => {}).unref())
    if (request === undefined) return void socket.destroy()
    const reply: Reply = await answer(request).then(
      (status) => ({ status }),
      ({ message }) => ({ error: message }),
    )
    socket.end(`${JSON.stringify(reply)}\n`)
  }
  for (const path of paths) {
    const hasFile = process.platform !== 'win32'
    // Nothing answers there, so any file is left from a server that was killed.
    if (hasFile) rmSync(path, { force: true })
    await once(createServer(serve).listen(path).unref(), 'listening')
    if (!hasFile) continue
    chmodSync(path, 0o600)
    process.once('exit', () => rmSync(path, { force: true }))
  }
}

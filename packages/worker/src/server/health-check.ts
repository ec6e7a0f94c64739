import { once } from 'node:events'
import { type AddressInfo, Server } from 'node:net'
import { listenPrivately } from '../node-internals/app-servers.js'

/** The status, or why there was none. */
type Status = number | string

function askHttp1(isSecure: boolean, port: number, path: string): Promise<Status> {
  const { get } = isSecure ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http')
  return new Promise((resolve) => {
    // The peer is this very process, whose certificate names another host.
    get({ host: '127.0.0.1', port, path, agent: false, rejectUnauthorized: false }, (response) => {
      resolve(response.on('error', () => {}).resume().statusCode as number)
    }).on('error', ({ message }) => resolve(message))
  })
}

function askHttp2(isSecure: boolean, port: number, path: string): Promise<Status> {
  const { connect } = process.getBuiltinModule('node:http2')
  const session = connect(`${isSecure ? 'https' : 'http'}://127.0.0.1:${port}`, { rejectUnauthorized: false })
  return new Promise<Status>((resolve) => {
    const fail = ({ message }: Error): void => resolve(message)
    session
      .on('error', fail)
      .request({ ':path': path })
      .on('response', (headers) => resolve(Number(headers[':status'])))
      .on('error', fail)
      .on('close', () => resolve('no response'))
      .resume()
  }).finally(() => session.close())
}

/** The app's real port may lead to an older worker, so the request goes through a port that only this worker has. */
async function ask(server: Server, path: string): Promise<Status> {
  const { allowHalfOpen } = server as { allowHalfOpen?: boolean }
  const door = new Server({ allowHalfOpen }, (socket) => server.emit('connection', socket))
  await once(listenPrivately(door), 'listening')
  const { port } = door.address() as AddressInfo
  const askBy = 'updateSettings' in server ? askHttp2 : askHttp1
  return askBy('setSecureContext' in server, port, path).finally(() => door.close())
}

/**
 * Requests a path from each of the app's HTTP servers. Returns what is wrong, unless one answers with 2xx and none with
 * 5xx. The others may be a redirect to HTTPS or a port for metrics, which do not know the path.
 */
export async function checkHealth(servers: readonly Server[], path: string): Promise<string | undefined> {
  const http = servers.filter(
    (server) => server.listenerCount('request') + server.listenerCount('stream') > 0,
  )
  const statuses = await Promise.all(http.map((server) => ask(server, path)))
  const isIn = (hundreds: number) => (status: Status) => Math.floor(Number(status) / 100) === hundreds
  if (statuses.some(isIn(2)) && !statuses.some(isIn(5))) return undefined
  return http.length === 0 ? 'it has no HTTP server' : `it last got ${statuses.join(' and ')}`
}

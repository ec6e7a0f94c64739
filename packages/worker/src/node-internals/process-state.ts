import type { Socket } from 'node:net'

/** Something that holds the process open, such as a socket, a child process or a file watcher. */
export interface ActiveHandle {
  ref?(): unknown
  unref?(): unknown
}

export function activeHandles(): ActiveHandle[] {
  return Reflect.get(process, '_getActiveHandles').call(process)
}

/** Whether a file operation, a lookup, a connect or a write is under way. */
export function hasActiveRequests(): boolean {
  return Reflect.get(process, '_getActiveRequests').call(process).length > 0
}

/** Whether `node:http` or `fetch` uses the socket. Both stop holding the process open when their request is done. */
export function isHttpClient(socket: Socket): boolean {
  return (
    Boolean(Reflect.get(socket, '_httpMessage')) ||
    Object.getOwnPropertySymbols(socket).some(({ description }) => description === 'parser')
  )
}

/** An app that has loaded `node:http` may be a server that is still connecting to its database. */
export function hasLoadedHttp(): boolean {
  return (Reflect.get(process, 'moduleLoadList') as string[]).includes('NativeModule _http_server')
}

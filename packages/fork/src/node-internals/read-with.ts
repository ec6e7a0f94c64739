import { type OnReadOpts, Socket, type SocketConstructorOpts } from 'node:net'

/**
 * `spawn` has no `onread` option, so the pipe's handle is moved to a new socket that has one. That saves an
 * allocation for every read and a copy of every large frame. When either socket closes, the other is destroyed.
 */
export function readWith(onread: OnReadOpts, pipe: Socket): void {
  const socket = new Socket({ handle: Reflect.get(pipe, '_handle'), onread } as SocketConstructorOpts)
  Reflect.set(pipe, '_handle', null)
  for (const event of ['error', 'end']) socket.on(event, () => pipe.destroy())
  pipe.on('close', () => socket.destroy())
  socket.unref()
}

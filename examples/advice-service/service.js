// An ordinary server, which also runs alone: node service.js 3001
import { randomInt } from 'node:crypto'
import { createServer } from 'node:http'

const port = Number(process.argv[2])
const pieces = [
  'Read the error message to its end.',
  'Measure before you make it faster.',
  'Try the backup before you need it.',
  'Change one thing at a time.',
]

createServer((_request, response) => {
  response.setHeader('Content-Type', 'application/json')
  response.end(`${JSON.stringify({ port, pid: process.pid, advice: pieces[randomInt(pieces.length)] })}\n`)
}).listen(port, '127.0.0.1')

// The same unmodified app for every contender. It leaves its count of requests in a file named for its process.
const { writeFileSync } = require('node:fs')
const { createServer } = require('node:http')
const { join } = require('node:path')

let served = 0
const report = () => writeFileSync(join(process.env.COUNTS, String(process.pid)), String(served))

createServer((request, response) => {
  served++
  if (request.method === 'GET') {
    response.end('hello')
    return
  }
  const chunks = []
  request.on('data', (chunk) => chunks.push(chunk))
  request.on('end', () => setTimeout(() => response.end(Buffer.concat(chunks)), 2))
}).listen(Number(process.env.PORT), '127.0.0.1', () => {
  report()
  setInterval(report, 250).unref()
})

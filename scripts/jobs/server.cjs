const server = require('node:http').createServer((request, response) => {
  response.end(String(request.url.slice(1) * 2))
})
server.listen(0, '127.0.0.1', () => process.send(server.address().port))

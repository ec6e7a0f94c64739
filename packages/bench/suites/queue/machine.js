import { contenders } from './contenders.js'

const [contender, port, setting] = process.argv.slice(2)
const close = await contenders[contender].serve({ host: '127.0.0.1', port: Number(port) }, setting)
process.once('disconnect', () => {
  setTimeout(() => process.exit(1), 10_000).unref()
  close()
})
process.send('ready')

import { createPool } from '@pool/core'

const [app, kind] = process.argv.slice(2)
const transport =
  kind === 'own port'
    ? (await import('@pool/fork')).forkServer(app)
    : (await import('@pool/cluster')).cluster(app, { scheduling: kind })
const pool = createPool(transport, { size: kind === 'own port' ? 1 : 2 })
await pool.ready()
process.on('message', () => pool.reload().then(() => process.send('reloaded')))
process.on('disconnect', () => pool.close())
process.send('ready')

import { runServerWorker } from '@pool/worker/server'

runServerWorker()

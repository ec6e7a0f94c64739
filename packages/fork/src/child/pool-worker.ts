import { runTaskWorker } from '@pool/worker/runtime'

void runTaskWorker()

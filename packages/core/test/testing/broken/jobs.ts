// Transports that mishandle a job's values, fields or cancellation. Rows are as in reports.ts.
import { conformingFake } from '../reference/fake.js'
import { kinds, lacks, reference } from '../reference/transport.js'
import { withEvents, withHandle, withJobs, withLaunch, withOptions, withWorker } from './tamper.js'

/** A fake that refuses the same inputs as a correct one, and captures the others with `copy`. */
const withPrepare = (copy) => ({
  transport: () => ({ ...conformingFake(), prepare: (input) => structuredClone(input) && copy(input) }),
})

function copyAllButBytes(value) {
  if (Array.isArray(value)) return value.map(copyAllButBytes)
  if (ArrayBuffer.isView(value)) return value
  if (value?.constructor !== Object) return structuredClone(value)
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyAllButBytes(each)]))
}

/** A fake whose `run` passes each payload through `use`. */
const withPayloadUse = (use) => ({
  transport() {
    const fake = conformingFake()
    const launch = (context, events) => {
      const handle = fake.launch(context, events)
      return {
        ...handle,
        run: (jobs) => handle.run(jobs.map((job) => ({ ...job, payload: use(job.payload) }))),
      }
    }
    return { ...fake, launch }
  },
})

function decodeEachChunk(stream, onLine) {
  let rest = ''
  stream.on('data', (chunk) => {
    const lines = (rest + chunk.toString()).split('\n')
    rest = lines.pop()
    for (const line of lines) onLine(line)
  })
}

function dropSplitLines(stream, onLine) {
  stream.on('data', (chunk) => {
    for (const line of chunk.toString().split('\n').slice(0, -1)) if (line.startsWith('["')) onLine(line)
  })
}

const cancelling = (choose) =>
  withWorker((worker, correct) => ({
    cancel(id) {
      for (const each of choose([...worker.running.keys()], id)) correct.cancel(each)
    },
  }))

const withSize = (name, size) =>
  withEvents((events) => ({ [name]: (id, value) => events[name](id, value, undefined, size) }))

const withTraffic = (fields) =>
  withHandle(({ traffic }) => ({ traffic: () => ({ ...traffic(), ...fields }) }))

export const brokenJobs = [
  ['an input that is not copied', withPrepare((input) => input), /captures nested/, /did not copy/],
  [
    'an input that is copied shallowly',
    withPrepare((input) => ({
      ...input,
      value: input.value?.constructor === Object ? { ...input.value } : input.value,
    })),
    /captures nested/,
    /did not copy/,
  ],
  ['an input whose bytes are not copied', withPrepare(copyAllButBytes), /captures bytes/, /did not copy/],
  [
    'a payload that its first use empties',
    withPayloadUse((payload) => {
      const copy = { ...payload }
      payload.value = null
      return copy
    }),
    /nested objects can be sent again/,
    /did not survive its first use/,
  ],
  [
    'a payload whose bytes its first use transfers',
    withPayloadUse((payload) =>
      structuredClone(payload, { transfer: payload.value?.bytes ? [payload.value.bytes.buffer] : [] }),
    ),
    /bytes can be sent again/,
    /did not survive its first use/,
  ],
  ['characters split across chunks', withOptions({ read: decodeEachChunk }), /large values/, /spans chunks/],
  ['lines split across chunks', withOptions({ read: dropSplitLines }), /large values/, /'result' of job 1/],
  [
    'a falsy result that is dropped',
    withEvents(({ result }) => ({ result: (id, value) => result(id, value || undefined) })),
    /JSON values/,
    /JSON value was changed/,
  ],
  [
    'a failure without its error',
    withEvents(({ failure }) => ({ failure: (id) => failure(id, new Error('failed')) })),
    /task that fails/,
    /lacks 'out of cheese'/,
  ],
  [
    'outcomes that are matched to jobs by order',
    withLaunch((start, events) => {
      const ids = []
      const next =
        (name) =>
        (_, ...rest) =>
          events[name](ids.shift(), ...rest)
      const handle = start({ ...events, result: next('result'), failure: next('failure') })
      return { ...handle, run: (jobs) => ids.push(...jobs.map(({ id }) => id)) && handle.run(jobs) }
    }),
    /their own outcome$/,
    /'result' of job \d+/,
  ],
  ['ids cut to 16 bits', withJobs(({ id }) => ({ id: id & 0xffff })), /any id/, /was not given/],
  ['a name that is not passed on', withJobs(() => ({ name: 'default' })), /name chooses/, /job\.name/],
  ['an attempt that is always 1', withJobs(() => ({ attempt: 1 })), /attempt/, /job\.attempt/],
  ['an attempt that is not passed on', withJobs(() => ({ attempt: undefined })), /attempt/, /job\.attempt/],
  ['a cancel() that is ignored', cancelling(() => []), /ends a job that waits/, /end after cancel/],
  [
    'a one-shot cancel() that is ignored',
    withHandle(() => ({ cancel() {} }), kinds.one),
    /ends a job that waits/,
    /end after cancel/,
  ],
  [
    'a cancel() of the oldest job',
    cancelling((ids, id) => (ids.includes(id) ? ids.slice(0, 1) : [])),
    /other jobs running/,
    /ended another job/,
  ],
  [
    'a cancel() of all jobs',
    cancelling((ids, id) => (ids.includes(id) ? ids : [])),
    /other jobs running/,
    /ended another job/,
  ],
  ['a late cancel() that ends the next job', cancelling((ids) => ids), /has ended does nothing/, /had ended/],
  [
    'a cancel() that reaches every worker',
    {
      lacks,
      transport() {
        const correct = reference()
        const handles = []
        const cancel = (id) => handles.forEach((handle) => void handle.cancel(id))
        const launch = (...args) => ({ ...handles[handles.push(correct.launch(...args)) - 1], cancel })
        return { ...correct, launch }
      },
    },
    /another worker's job/,
    /ended another job/,
  ],
  ['a result whose size is too small', withSize('result', 8), /large result/, /with the size 8/],
  ['a failure whose size is too small', withSize('failure', 8), /large failure/, /with the size 8/],
  [
    'a size that is not a number',
    withSize('failure', Number.NaN),
    /task that fails/,
    /NaN as a duration or size/,
  ],
  ['traffic() that counts nothing', withTraffic({ bytesRead: 0 }), /traffic/, /did not count/],
  ['traffic() that is always unsent', withTraffic({ hasUnsent: true }), /traffic/, /nothing unsent/],
  ['traffic() that is always finishing', withTraffic({ finishing: 1 }), /traffic/, /finishing after/],
  [
    "a 'waiting' that ends without having begun",
    withEvents((events) => ({
      progress(id, value) {
        events.waiting(id, false)
        events.progress(id, value)
      },
    })),
    /progress comes before/,
    /'waiting' was reported with false where true was due/,
  ],
]

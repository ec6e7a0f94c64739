import { median } from '../../src/harness/figures.js'
import { type Contender, type Outcome, type Row, runScript, type Suite } from '../../src/suite.js'

const script = new URL('./measure.js', import.meta.url)

const serializations = ['advanced', 'json']
/** How many tasks a worker is sent at once. */
const depths = ['all', '1']
const both = serializations.flatMap((serialization) => depths.map((depth) => `${serialization}, ${depth}`))

const peer = (name: string, settings: string[]): Contender => ({
  name,
  role: 'peer',
  packages: [name],
  settings,
})

const processPools: Contender[] = [
  { name: '@pool', role: 'ours' },
  peer('poolifier', both),
  peer('worker-farm', both),
  peer('jest-worker', serializations),
  peer('workerpool', serializations),
  peer('tinypool', both),
]
const bareChannel: Contender = { name: 'process.send', role: 'peer', settings: serializations }
const threads: Contender = { ...peer('piscina', depths), role: 'reference' }

const namesOf = (contenders: Contender[]): string[] => contenders.map(({ name }) => name)
const onlyOurs = { contenders: ['@pool'] }
const besideBareChannel = { contenders: ['@pool', bareChannel.name] }

/** `scenario` is a module in `scenarios/`, one of its functions, and that function's argument if it has one. */
function measurer(scenario: string, execArgv: string[] = []): Row['measure'] {
  const [module = '', name = '', ...rest] = scenario.split(' ')
  return (contender, setting = '') =>
    runScript(script, [module, name, contender, setting, ...rest], { execArgv, timeout: 300_000 })
}

function row(id: string, title: string, scenario: string, more: Partial<Row> = {}): Row {
  const contenders = namesOf([...processPools, threads])
  return { id, title, unit: 'tasks/s', better: 'higher', contenders, measure: measurer(scenario), ...more }
}

function footprint(id: string, title: string, scenario: string, more: Partial<Row>): Row {
  const measure = measurer(`footprint ${scenario}`, ['--expose-gc'])
  return { id, title, unit: 'µs/task', better: 'lower', ...onlyOurs, measure, ...more }
}

/** A start is short and noisy, so each round takes the median of five. */
async function firstResult(contender: string, setting: string | undefined): Promise<Outcome> {
  const values: number[] = []
  while (values.length < 5) {
    const outcome = await measurer('start firstResult')(contender, setting)
    if ('unable' in outcome) return outcome
    values.push(outcome.value)
  }
  return { value: median(values) }
}

const burst = row('burst-run', 'Burst of 30 000 tiny tasks', 'tiny burst run', { chart: true })
const likeBurst = { peersFrom: burst }
const scaling = { unit: '% of perfect' }
const messages = { ...besideBareChannel, unit: 'messages/s' }
const requests = { ...besideBareChannel, unit: 'requests/s' }
const queueExtras = { extras: { bytes: { title: 'memory while queued', unit: 'bytes/task' } } }

const suite: Suite = {
  title: 'Tasks',
  contenders: [...processPools, bareChannel, threads],
  rows: [
    burst,
    row('burst-map', 'The burst through `map`', 'tiny burst map', likeBurst),
    row('burst-settle', 'The burst through `settle`', 'tiny burst settle', likeBurst),
    row('burst-timeout', 'The burst with a `timeout`', 'tiny burst timeout', likeBurst),
    row('burst-signal', 'The burst with a shared `signal`', 'tiny burst signal', likeBurst),
    row('burst-own-signal', 'The burst with a `signal` for each task', 'tiny burst signals', likeBurst),
    row('burst-warm', 'The same burst, a third time', 'tiny laterBurst', { chart: true }),
    row('first-calls', 'One task at a time, the first 5 000', 'tiny firstCalls 5000', { chart: true }),
    row('one-at-a-time', 'One task at a time, once warm', 'tiny oneAtATime', { chart: true }),
    row('eight-workers', 'Tiny tasks on 8 workers', 'tiny crowded'),
    row('cpu-even', 'CPU-bound tasks of 10 ms', 'cpu scaling even', { ...scaling, chart: true }),
    row('cpu-short', '2 000 tasks of 0, 2 and 40 ms, mixed', 'cpu scaling short', scaling),
    row('cpu-long', '12 000 of them', 'cpu scaling long', { ...scaling, maxRounds: 3 }),
    row('value-small', 'Small objects, there and back', 'values roundTrip small', { chart: true }),
    row('value-rows', '1 000-row objects', 'values roundTrip rows', { chart: true }),
    row('value-deep', 'Trees of 1 023 objects, 10 levels deep', 'values roundTrip deep'),
    row('value-mixed', '300 mixed objects with Dates, Sets and BigInts', 'values roundTrip mixed'),
    row('value-map', 'Maps of 5 000 entries', 'values roundTrip map'),
    row('value-numbers', 'Arrays of 100 000 numbers', 'values roundTrip numbers'),
    row('value-pairs', '10 000 arrays of two numbers', 'values roundTrip pairs'),
    row('value-bigints', 'Arrays of 5 000 BigInts', 'values roundTrip bigints'),
    row('value-error', 'Errors with a cause', 'values roundTrip error'),
    row('value-string', '1 MB strings', 'values roundTrip string', { chart: true }),
    row('value-unicode', 'Non-Latin text of 262 144 characters', 'values roundTrip unicode'),
    row('value-buffer', '4 MB Buffers', 'values roundTrip buffer', { chart: true }),
    row('value-floats', '1 MB Float64Arrays', 'values roundTrip floats'),
    row('first-result', 'From import to first result', 'start firstResult', {
      unit: 'ms',
      better: 'lower',
      chart: true,
      measure: firstResult,
    }),
    row('stream', 'Streaming small items', 'talk talk stream', {
      contenders: [...besideBareChannel.contenders, 'workerpool'],
      unit: 'items/s',
      chart: true,
    }),
    row('messages-up', 'Messages from a worker', 'talk talk messagesUp', messages),
    row('messages-down', 'Messages to a worker', 'talk talk messagesDown', messages),
    row('requests-up', 'Requests from a worker, one at a time', 'talk talk requestsUp', requests),
    row('requests-down', 'Requests to a worker, one at a time', 'talk talk requestsDown', requests),
    row('script-child-pool', 'A script written for child-pool', 'talk scripts child-pool', besideBareChannel),
    row('script-poolio', 'A script written for poolio', 'talk scripts poolio', besideBareChannel),
    footprint('queued-100k', '100 000 tasks queued', 'queued 100000', queueExtras),
    footprint('queued-1m', '1 000 000 tasks queued', 'queued 1000000', queueExtras),
    footprint('ten-million', '10 000 000 inputs through `settle`', 'endless 10000000', {
      unit: 'tasks/s',
      better: 'higher',
      maxRounds: 1,
      extras: {
        early: { title: 'heap and buffers after 10%', unit: 'MB' },
        late: { title: 'heap and buffers after 99%', unit: 'MB' },
        peak: { title: 'peak RSS of the parent', unit: 'MB' },
      },
    }),
    row('idle-memory', 'RSS of an idle worker', 'footprint idleMemory', {
      contenders: namesOf(processPools),
      unit: 'MB',
      better: 'lower',
      extras: { above: { title: 'above a bare `node`', unit: 'MB' } },
    }),
    footprint('idle-cpu', 'CPU use of an idle pool', 'idleCpu', { unit: '% of a core', maxRounds: 1 }),
  ],
}

export default suite

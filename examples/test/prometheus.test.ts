import { expect, test, vi } from 'vitest'
import { runExample, startExample } from './support.js'

function sample(text: string, series: string): number {
  const line = text.split('\n').find((each) => each.startsWith(`${series} `))
  return Number(line?.slice(series.length))
}

const SUCCEEDED = 'pool_task_duration_seconds_count{task="default",outcome="ok"}'

test('prints a scrape that matches the work done', async () => {
  const { stdout, stderr, exitCode } = await runExample('prometheus')
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 })
  expect(sample(stdout, SUCCEEDED)).toBe(9)
  expect(sample(stdout, SUCCEEDED.replace('ok', 'failed'))).toBe(1)
  expect(sample(stdout, 'pool_tasks{state="queued"}')).toBe(0)
  expect(sample(stdout, 'pool_workers{state="idle"}')).toBe(2)
  expect(sample(stdout, 'pool_wait_seconds{percentile="99"}')).toBeGreaterThan(0)
  expect(sample(stdout, 'pool_worker_rss_bytes{slot="1"}')).toBeGreaterThan(10e6)
  expect(sample(stdout, 'pool_worker_exits_total{reason="recycled"}')).toBeGreaterThan(0)
})

test('keeps working and serving when given a port', async () => {
  const [url] = await startExample('prometheus', ['0']).waitFor(/http:\S+/)
  const scrape = async () => (await fetch(url)).text()
  await vi.waitFor(async () => expect(sample(await scrape(), SUCCEEDED)).toBeGreaterThan(9), {
    timeout: 30_000,
  })
})

import { expect, test } from 'vitest'
import { progressBar } from '../support/progress-bar.js'

function drawn(terminal: object) {
  let text = ''
  const write = (chunk: string) => {
    text += chunk
  }
  const bar = progressBar('Work', { ...terminal, write })
  for (let done = 1; done <= 100; done++) {
    bar.update({ done, total: 100, failed: done > 60 ? 1 : 0 })
    if (done === 60) bar.log('One failed.')
  }
  bar.finish()
  return text
}

test('a log gets a plain line for each quarter', () => {
  expect(drawn({}).split('\n')).toEqual([
    'Work [######------------------] 25/100',
    'Work [############------------] 50/100',
    'One failed.',
    'Work [##################------] 75/100, 1 failed',
    'Work [########################] 100/100, 1 failed',
    '',
  ])
})

test('a terminal gets one line that fits, with messages above it', () => {
  const lastDrawn = (line: string) => line.split('\u001b[1G').at(-1)?.replace('\u001b[0K', '')
  expect(drawn({ isTTY: true, columns: 40 }).split('\n').map(lastDrawn)).toEqual([
    'One failed.',
    'Work [########################] 100/100',
    '',
  ])
})

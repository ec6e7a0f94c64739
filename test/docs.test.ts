import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, onTestFinished, test } from 'vitest'
import { errorsOf, filesIn, packages, programOf, root } from './compiler.js'
import { runNode } from './support.js'

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  'examples/README.md',
  ...filesIn('docs', /\.md$/),
  ...packages.map((folder) => `${folder}/README.md`),
]
const read = (file) => readFileSync(join(root, file), 'utf8')

/** Writes the TypeScript blocks of some pages among the examples, which have every package installed. */
function writeCode(pages) {
  const scratch = mkdtempSync(join(root, 'examples', '.compiled-'))
  onTestFinished(() => rmSync(scratch, { recursive: true }))
  return pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => {
      const file = join(scratch, page, /^\/\/ ([\w-]+\.ts)\b/.exec(code)?.[1] ?? `block-${index + 1}.ts`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, `${code}\nexport {}\n`, { flag: 'wx' })
      return file
    }),
  )
}

test('the code in the docs compiles', () => {
  const files = writeCode(pages)
  expect(files.length).toBeGreaterThan(10)
  expect(errorsOf(files)).toBe('')
})

test('the vitest example passes', async () => {
  const cwd = dirname(writeCode(['docs/debugging.md'])[0])
  writeFileSync(
    join(cwd, 'vitest.config.js'),
    "export default { test: { include: ['*-test.ts'], server: { deps: { external: [/dist/] } } } }",
  )
  const vitest = join(root, 'node_modules/vitest/vitest.mjs')
  const { stderr } = await runNode([vitest, 'run', '--reporter=json', '--outputFile=report.json'], { cwd })
    .ended
  expect(JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')), stderr).toMatchObject({
    success: true,
    numPassedTests: 2,
  })
})

const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(pages)('the links in %s lead somewhere', (page) => {
  const links = [
    ...read(page)
      .replace(/^```.*?^```/gms, '')
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
  ].map(([, link]) => link)
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#')
    const file = path === '' ? page : join(dirname(page), path)
    return !existsSync(join(root, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor))
  })
  expect(broken).toEqual([])
})

test('the README lists every page, and the index of examples every example', () => {
  expect(filesIn('docs', /\.md$/).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
  const examples = filesIn('examples', /./).filter((folder) => existsSync(join(root, folder, 'main.js')))
  for (const name of examples.map((folder) => folder.slice('examples/'.length))) {
    expect(read('examples/README.md')).toContain(`[${name}]`)
    expect(existsSync(join(root, `examples/test/${name}.test.ts`)), `a test of ${name}`).toBe(true)
  }
})

test('every error code is explained', () => {
  const codes = read('packages/core/src/support/errors.ts').match(/ERR_POOL_\w+/g)
  expect(codes.filter((code) => !read('docs/errors.md').includes(`| \`${code}\``))).toEqual([])
})

test('every public name has a doc comment and is in the API reference', () => {
  const entries = packages.flatMap((folder) =>
    Object.values(JSON.parse(read(`${folder}/package.json`)).exports).flatMap((entry) =>
      entry.import ? join(root, folder, entry.import.types) : [],
    ),
  )
  const program = programOf(entries)
  const checker = program.getTypeChecker()
  const names = entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  )
  const commentOf = (name) =>
    (name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name).getDocumentationComment(
      checker,
    )

  expect(names.map(({ name }) => name)).toContain('createPool')
  expect(names.filter((name) => commentOf(name).length === 0).map(({ name }) => name)).toEqual([])
  expect(
    names.map(({ name }) => name).filter((name) => !new RegExp(`\`${name}\\b`).test(read('docs/api.md'))),
  ).toEqual([])
})

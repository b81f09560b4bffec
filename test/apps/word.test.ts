// A stand-in for Word's tree. helper-trees.long.test.ts has the ceiling on what one request for text gives.
import { expect, test } from 'vitest'
import { replay, uia } from '../support/replay/index.ts'

const TEXT = `${'A paragraph of the report.\r'.repeat(8000)}The last word.`

function report() {
  const page = (number: number) =>
    uia('Custom', `Seite ${number}`, { AutomationId: `UIA_AutomationId_Word_Page_${number}` }, [
      uia('Edit', `Inhalt von Seite ${number}`, { AutomationId: 'Body', Patterns: { Text: { Text: 'one page' } } }, []),
      uia('Text', 'A caption'),
    ])
  const own = { ClassName: '_WwG', Patterns: { Text: { Text: TEXT } } }
  const document = uia('Document', 'Bericht', { ...own, BoundingRectangle: [0, 0, 800, 500] }, [page(1), page(2)])
  return replay(
    uia('Window', 'Bericht - Word', { ClassName: 'OpusApp', BoundingRectangle: [0, 0, 800, 600] }, [document]),
  )
}

test('find searches the whole document, and read goes on from its offset', async () => {
  const { call } = report()
  const offset = TEXT.indexOf('The last')
  expect(await call({ action: 'find', text: 'the last word' })).toContain(`1 match\noffset ${offset} of`)
  expect(await call({ action: 'read', offset })).toContain(`of ${TEXT.length}\n|The last word.`)
})

test('a page is no field, since setting it would replace every page', async () => {
  const { call, app } = report()
  expect(await call({ action: 'observe' })).not.toContain('Seite')
  expect(await call({ action: 'set_value', target: 'Inhalt von Seite 2', value: 'x' })).toMatch(/^TARGET_NOT_FOUND/)
  expect(app.keys).toEqual([])
})

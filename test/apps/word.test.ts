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

/** A document with no value, in which AutoCorrect curls each apostrophe. */
function correcting() {
  const Text = { Text: 'A paragraph.\r'.repeat(40) }
  const document = uia('Document', 'Brief', { ClassName: '_WwG', Patterns: { Text }, HasKeyboardFocus: true })
  const started = replay(uia('Window', 'Brief - Word', { ClassName: 'OpusApp' }, [document]))
  started.app.onKey = (key) => void (key === 'ctrl+a' && Object.assign(Text, { Text: '' }))
  started.app.onText = (text) => void Object.assign(Text, { Text: Text.Text + text.replaceAll("'", '’') })
  return { ...started, Text }
}

test('a value that Word alters fails, and the document is not emptied to put an unknown value back', async () => {
  const { call, Text } = correcting()
  const answer = await call({ action: 'set_value', target: 'document', value: "It's new" })
  expect(answer).toMatch(/^EXPECTATION_FAILED.*ctrl\+z/)
  expect(answer).not.toMatch(/put back|holds ""/)
  expect(Text.Text).toBe('It’s new')
})

test('text that arrived wrong is quoted where it is', async () => {
  expect(await correcting().call({ action: 'type', text: "It's new" })).toMatch(
    /^EXPECTATION_FAILED.*paragraph.*It’s new"/,
  )
})

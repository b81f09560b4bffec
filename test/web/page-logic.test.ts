// The parts of the page's half that need no browser, in cases that the pinned DSH cannot be made to show.
import { expect, test, vi } from 'vitest'
import { addToDraft } from '../../src/hosts/dsh/web/button/draft.ts'

const file = new File([], 'screenshot.png')
const drafts = [{ id: 'draft' }]
const toolbar = (inputActions: object) => ({ sessionId: 'session', inputActions, input: {} })
const conversation = (methods: object) => ({ resolveImage: vi.fn(), ...methods })

test('a later DSH gets the file through its own methods', () => {
  const [createDrafts, addAttachments] = [vi.fn(() => drafts), vi.fn(() => true)]
  addToDraft(conversation({ createDrafts }), toolbar({ addAttachments }), file)

  expect(createDrafts).toHaveBeenCalledWith('session', [file])
  expect(addAttachments).toHaveBeenCalledWith(['draft'])
})

test('a busy input and an unknown DSH are reported, and leave no draft behind', () => {
  const releaseDraftImages = vi.fn()
  const service = conversation({ createDraftImages: () => drafts, releaseDraftImages })

  expect(() => addToDraft(service, toolbar({ addImages: () => false }), file)).toThrow('inputBusy')
  expect(releaseDraftImages).toHaveBeenCalledWith(drafts)
  expect(() => addToDraft(conversation({}), toolbar({}), file)).toThrow('this version of DSH')
})

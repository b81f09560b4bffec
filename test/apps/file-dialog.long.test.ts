// Wine's own Save dialog, or that of Windows.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../cli/command.ts'
import { useSession } from '../support/session.ts'

const session = useSession()

test('one batch saves under a typed name, with no look at the dialog and none of its captions', async () => {
  const file = join(await scratch(), 'by id.txt')
  await session.ok({ action: 'launch', app: 'notepad' })
  const steps = [
    { action: 'type', text: 'kept' },
    { action: 'key', key: 'ctrl+s' },
    { action: 'set_value', target: '#fileName', value: session.runtime.toWindowsPath(file) },
    { action: 'click', target: '#accept' },
  ]
  await session.ok({ action: 'batch', steps })
  await session.ok({ action: 'wait', until: 'window', app: 'by id' })
  await session.ok({ action: 'window', op: 'close', app: 'by id' })

  expect(await readFile(file, 'utf8')).toBe('kept')
})

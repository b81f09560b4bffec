import { expect, test } from 'vitest'
import { Ocr } from '../../src/desktop/pixels/ocr/index.ts'
import { HelperError } from '../../src/helper/helper-error.ts'
import type { Ask } from '../../src/helper/methods.ts'
import { useDrawnPage } from './drawn-page.ts'

const page = useDrawnPage()
const withoutWindowsOcr: Ask = (method, args) =>
  method === 'recognize' ? Promise.reject(new HelperError('OCR_UNAVAILABLE', 'no OCR')) : page.ask(method, args)
const onLinux = test.runIf(process.platform === 'linux')

test('a missing program is named, with the way to get it', async () => {
  const ocr = new Ocr({ tesseractPath: 'no-such-tesseract' })

  await expect(ocr.read(withoutWindowsOcr, await page.grab())).rejects.toMatchObject({
    code: 'OCR_UNAVAILABLE',
    message: expect.stringContaining('no-such-tesseract does not run'),
    details: { next: expect.stringContaining('tesseractPath') },
  })
})

onLinux('a missing language is named, with those that are there', async () => {
  await expect(new Ocr({ ocrLanguage: 'tlh' }).read(withoutWindowsOcr, await page.grab())).rejects.toMatchObject({
    code: 'OCR_UNAVAILABLE',
    message: expect.stringMatching(/lacks tlh .*eng/),
  })
})

onLinux('a reading names its engine and languages, and can be cancelled', async () => {
  const ocr = new Ocr({ ocrLanguage: 'zh-CN' })
  const frame = await page.grab()
  const region = (await page.drawn()).items.settingsChinese

  expect(await ocr.read(withoutWindowsOcr, frame, { region })).toMatchObject({
    engine: 'tesseract',
    language: 'zh-Hans+en',
    lines: [{ text: '设置' }],
  })
  await expect(ocr.read(withoutWindowsOcr, frame, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'STOPPED',
  })
})

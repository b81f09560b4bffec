// Usage: npx vite-node bench/ocr.ts
// Draws interface phrases in the fixture, reads them as the tool does, and prints the character accuracy:
// 1 - edit distance / characters, over each picture's whole text, with one space between lines.

import { join } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { Ocr } from '../src/desktop/pixels/ocr/index.ts'
import { packageRoot } from '../src/helper/build/package-root.ts'
import { HelperClient } from '../src/helper/client.ts'
import type { Ask } from '../src/helper/methods.ts'
import { createRuntime } from '../src/helper/runtimes/index.ts'
import { openFixture } from '../test/support/fixture.ts'

const PICTURES = 4
const LINES = 12
const SCALES = [1, 2, 3]
const LANGUAGES = {
  English: {
    space: ' ',
    verbs: 'Open Save Delete Print Export Copy Find Rename Close Update Select Download'.split(' '),
    nouns: 'file folder message picture account settings history window invoice table password'.split(' '),
  },
  Chinese: {
    space: '',
    verbs: '打开 保存 删除 打印 导出 复制 查找 重命名 关闭 更新 选择 下载'.split(' '),
    nouns: '文件 文件夹 消息 图片 账户 设置 历史记录 窗口 发票 表格 密码'.split(' '),
  },
}

/** No two are alike, and every third ends in a number. */
function phrases({ space, verbs, nouns }: typeof LANGUAGES.English, picture: number): string[] {
  return Array.from({ length: LINES }, (_, line) => {
    const n = picture * LINES + line
    return `${verbs[n % verbs.length]}${space}${nouns[n % nouns.length]}${n % 3 === 0 ? `${space}${n * 37 + 5}` : ''}`
  })
}

const runtime = createRuntime({ dataDir: join(packageRoot(), 'node_modules', '.cache', 'dsh-computer') })
const helper = new HelperClient(runtime, { timeoutMs: 30_000, idleMs: 60_000 })
const ask: Ask = (method, args) => helper.request(method, args)
const ocr = new Ocr({})
const engines = new Set<string>()
try {
  const fixture = await openFixture(runtime, { page: 'drawn' })
  const region = (await fixture.state()).drawn?.client
  console.log(`| Text | Characters | ${SCALES.map((scale) => `${scale}x`).join(' | ')} |`)
  console.log(`|---|---|${'---|'.repeat(SCALES.length)}`)
  for (const [name, language] of Object.entries(LANGUAGES)) {
    for (const size of [12, 16]) {
      const scores = SCALES.map((scale) => ({ scale, errors: 0 }))
      let characters = 0
      for (let picture = 0; picture < PICTURES; picture++) {
        const lines = phrases(language, picture)
        const truth = lines.join(' ')
        characters += truth.length
        await fixture.send('drawSample', { text: lines.join('\n'), size })
        const frame = await ask('grab', { window: fixture.hwnd, popups: [], mayRaise: true })
        for (const score of scores) {
          const reading = await ocr.read(ask, frame, { region, scale: score.scale })
          engines.add(`${reading.engine} (${reading.language})`)
          score.errors += distance(truth, reading.lines.map(({ text }) => text).join(' '))
        }
      }
      const cells = scores.map(({ errors }) => `${(100 * (1 - errors / characters)).toFixed(1)}%`)
      console.log(`| ${name}, ${size} px | ${characters} | ${cells.join(' | ')} |`)
    }
  }
  console.log(`\nEngine: ${[...engines].join(', ')}`)
  await fixture.close()
} finally {
  await helper.dispose()
  await runtime.dispose()
}

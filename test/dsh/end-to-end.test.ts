import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { findBrowser } from '../../src/browser/connection/installs.ts'
import { announcement, skill, toolDescription } from '../../src/desktop/prompts.ts'
import { toolParameters } from '../../src/desktop/tool.ts'
import { testConfig } from '../browser/support/browser.ts'
import { startSite } from '../browser/support/site.ts'
import { DshHome } from './support/dsh-home.ts'
import { reasonToSkip } from './support/host-install.ts'
import { computer, configWith, inRealDsh, publishedTool, results, useRealDsh } from './support/real-dsh.ts'
import { images, texts } from './support/scripted-model.ts'

describe.skipIf(reasonToSkip)(inRealDsh, () => {
  const dsh = useRealDsh({ compiles: true })

  test('the browser tool works from an installed package, and its browser ends with DSH', async () => {
    const site = await startSite()
    onTestFinished(() => site.close())
    const url = site.page(`<button onclick="log('click'); this.textContent = 'Bought'">Buy</button>`)
    const calls = [{ action: 'navigate', url }, { action: 'click', ref: 1 }, { action: 'screenshot' }]
    const done = await dsh.run({
      config: configWith({ ...testConfig, browserPath: findBrowser(undefined), allowApps: ['127.0.0.1'] }),
      calls: calls.map((args) => ({ tool: 'browser', args })),
    })

    expect(results(done)[1]).toMatch(/effect=changed\n~ \[1\] button "Bought"/)
    await expect.poll(() => site.log).toEqual(['click'])
    expect(images(done.request)).toHaveLength(1)
  })

  test('the model receives a tree, an error code and an image, and its action takes effect', async () => {
    const done = await dsh.run({
      calls: [
        computer({ action: 'observe', app: dsh.fixture.title }),
        computer({ action: 'click', target: 'No such button' }),
        computer({ action: 'set_value', target: 'Customer', value: '张三' }),
        computer({ action: 'observe', screenshot: true }),
      ],
    })

    const [tree, error, receipt] = results(done)
    expect(tree).toMatch(/\[\d+\] button "Save"/)
    expect(error).toMatch(/^Error: TARGET_NOT_FOUND: .*Next: /s)
    expect(receipt).toMatch(/^ok set_value/)
    expect((await dsh.fixture.state()).fields.customer).toBe('张三')

    expect(images(done.request)).toHaveLength(1)
    const picture = PNG.sync.read(images(done.request)[0])
    expect(picture.width * picture.height).toBeLessThanOrEqual(640_000)
    expect(picture.data.includes(Buffer.from([255, 0, 255, 255])), "the canvas's magenta marker").toBe(true)
    expect(existsSync(join(dsh.home.folder, '.dsh', 'plugin-data', 'dsh-computer', 'helper'))).toBe(true)
    expect(done.stderr).toBe('')
  })

  test('the model is given the schema, the announcement and the skill', async () => {
    const done = await dsh.run({ calls: [{ tool: 'skill', args: { name: skill.name } }] })

    expect(publishedTool(done)).toEqual({ name: 'computer', description: toolDescription, parameters: toolParameters })
    expect(texts(done.request, 'system').join()).toContain(announcement('computer'))
    expect(results(done)[0]).toContain(skill.content.trim())
  })

  test('a text-only model gets a sentence in place of the image', async () => {
    const done = await dsh.run({
      model: 'text-only',
      calls: [computer({ action: 'observe', app: dsh.fixture.title, screenshot: true })],
    })

    expect(results(done)[0]).toMatch(/button "Save"/)
    expect(results(done)[0]).toContain('this model takes no images')
    expect(images(done.request)).toEqual([])
  })

  test('a subagent is denied, and changes nothing', async () => {
    const task = 'Press Save'
    const done = await dsh.run({
      calls: [{ tool: 'subagent', args: { description: task, prompt: task, run_in_background: false } }],
      subtasks: { [task]: [computer({ action: 'click', app: dsh.fixture.title, target: 'Save' })] },
    })

    expect(texts(done.subtaskRequest(task), 'tool')).toEqual([expect.stringMatching(/^Error: SUBAGENT_DENIED: /)])
    expect((await dsh.fixture.state()).status).toBe('Ready')
  })

  test('in code mode a program reads the text, catches the error code and passes on the image', async () => {
    const code = `
      const view = await tools.computer({ action: 'observe', app: ${JSON.stringify(dsh.fixture.title)}, screenshot: true })
      await tools.computer({ action: 'click', element_index: Number(/\\[(\\d+)\\] button "Save"/.exec(view.text)[1]) })
      return await tools.computer({ action: 'click', target: 'Archive' }).catch((error) => error.message)`
    const done = await dsh.run({
      env: { DSH_TOOLS_MODE: 'code' },
      calls: [{ tool: 'run_code', args: { code, description: 'Save the order' } }],
    })

    expect(results(done)[0]).toContain('DISABLED: ')
    expect(images(done.request)).toHaveLength(1)
    expect((await dsh.fixture.state()).status).toBe('Saved 1 order')
  })

  test.for(['gitUrl', 'clone'] as const)('it works when installed from a %s', async (source) => {
    const home = await DshHome.withPlugin(dsh.host, join(dsh.folder, `from-${source}`), dsh.sources[source])
    await home.shareBuilds()
    await dsh.run({ calls: [computer({ action: 'click', app: dsh.fixture.title, target: 'Save' })] }, home)

    expect((await dsh.fixture.state()).status).toBe('Saved 1 order')
    expect(existsSync(join(dsh.sources.clone, 'node_modules'))).toBe(false)
  })
})

// Opens the plugin's real bundle in Chromium, on the stand-ins for a later DSH and its page.

import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { build } from 'esbuild'
import type { Browser, Page } from 'playwright-core'
import { beforeAll, expect, onTestFinished } from 'vitest'
import { bundlePage } from '../../../scripts/lib/bundle.mjs'
import { root } from '../../../scripts/lib/shell.mjs'
import { launchBrowser } from '../../web/support/page.ts'
import { installHost } from '../support/host-install.ts'
import { serve } from './connection.ts'

/** Gives a function that opens a page, which is closed with the test. An uncaught error in it fails the test. */
export function useLaterPage(): (ctx: Context, language?: string) => Promise<Page> {
  let browser: Browser
  let files: Record<string, string>
  beforeAll(async () => {
    files = {
      '/': '<!doctype html><body><script src="/page.js"></script><script src="/client.js"></script>',
      '/page.js': await bundleStandIn(),
      '/client.js': await bundlePage(root),
    }
    browser = await launchBrowser()
    return () => browser.close()
  })
  return async (ctx, language = 'en') => {
    const page = await browser.newPage()
    page.setDefaultTimeout(60_000)
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    await page.goto(`${(await serve(ctx, files)).loginUrl}#language=${language}`)
    return page
  }
}

async function bundleStandIn(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('page.jsx', import.meta.url))],
    // React is installed beside the pinned DSH.
    nodePaths: [join(dirname((await installHost()).dshScript), '../../..')],
    bundle: true,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  })
  return outputFiles[0].text
}

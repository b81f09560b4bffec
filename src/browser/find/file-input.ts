import * as z from 'zod'
import { ToolError } from '../../core/errors.ts'
import { byName } from '../../view/names.ts'
import { parseSelector } from '../../view/target.ts'
import type { ElementArgs } from '../call/fields.ts'
import { nodeSchema } from '../page/protocol.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import type { Item } from '../scene/refs.ts'
import { unreadOn } from '../scene/text.ts'
import { addressOf, permitSite } from '../sites.ts'
import { ambiguous, type Found, type Locating, locate, matches, namesElement } from './locate.ts'
import { requireNoSecretProbe } from './secrets.ts'

const inputsSchema = z.array(z.object({ node: nodeSchema, domId: z.string() }))

/** Like `locate`, but a hidden file input counts too, and a call that names nothing means the only one. */
export async function locateForUpload(context: Locating, args: ElementArgs): Promise<Found> {
  const { ref, target, selector } = args
  const scene = await readScene(context, currentTab(context.browsing))
  if (namesElement(args) && (await matches(context, scene, args)).length > 0) return locate(context, args)
  const inputs: (Item & { domId: string })[] = []
  for (const { document } of scene.parts) {
    requireNoSecretProbe(context, document, selector ?? '')
    for (const { node, domId } of await document.ask(
      context,
      inputsSchema,
      (reader, css) => reader.fileInputs(css),
      selector ?? 'input',
    ))
      inputs.push({ ...context.browsing.refs.itemFor(document, node), domId })
  }
  const { id, name = '' } = parseSelector(target?.replace(/^file:/, '') ?? '')
  const named =
    id === undefined ? byName(inputs, name, ({ node }) => node.name) : inputs.filter(({ domId }) => domId === id)
  const [item, ...others] =
    target === undefined ? inputs.filter((input) => ref === undefined || input.ref === ref) : named
  if (item && others.length > 0) throw ambiguous(scene, target ?? selector ?? 'input[type=file]', [item, ...others])
  if (!item && namesElement(args)) return locate(context, args)
  if (!item)
    throw new ToolError('TARGET_NOT_FOUND', 'the page has no file input', {
      next: 'name the element that opens the file chooser',
      lines: unreadOn(scene),
    })
  await permitSite(context, addressOf(scene.tab, item.document.frame))
  context.notes.push(...unreadOn(scene, 'another file input may be there'))
  return { scene, item }
}

import type { Box } from '../../../helper/protocol.ts'
import { intersect, regionToScreen, sameBox } from '../../../view/geometry.ts'
import { consult, unreadable, type VisionRequest } from './consult.ts'
import { objectsPrompt } from './prompts.ts'
import { readObjects } from './replies.ts'

export interface SeenObject {
  readonly name: string
  readonly bounds: Box
}

const MAX_OBJECTS = 50

/** The boxes are the model's estimates, unconfirmed. Rejects on an abort, or when the helper fails. */
export async function listObjects(request: VisionRequest): Promise<{ objects: SeenObject[]; problems: string[] }> {
  const { result = [], problems } = await consult(request, async (show) => {
    const { reply, shown } = await show({}, objectsPrompt(MAX_OBJECTS))
    const listed = readObjects(reply)
    if (listed === undefined) throw unreadable(reply)
    const objects: SeenObject[] = []
    for (const { name, box } of listed) {
      const bounds = intersect(regionToScreen({ width: 1, height: 1, bounds: shown }, box), shown)
      if (bounds && !objects.some((other) => sameBox(other.bounds, bounds))) objects.push({ name, bounds })
    }
    return objects
  })
  if (result.length > MAX_OBJECTS) problems.push(`only the first ${MAX_OBJECTS} of ${result.length} objects are listed`)
  return { objects: result.slice(0, MAX_OBJECTS), problems }
}

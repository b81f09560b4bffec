import type { Fact, Facts } from '../../view/rhythm.ts'
import { factOf } from '../../view/rhythm.ts'
import type { Item } from './refs.ts'
import type { Scene } from './scene.ts'

const known = new WeakMap<Scene, Facts>()

export function factId({ ref }: Pick<Item, 'ref'>): string {
  return String(ref)
}

/** What a reading says, apart from the focus and how far it is scrolled. */
export function factsOf(scene: Scene): Facts {
  const facts = known.get(scene) ?? gather(scene)
  known.set(scene, facts)
  return facts
}

function gather({ tab, url, main, items }: Scene): Facts {
  const facts = new Map<string, Fact>([[`tab ${tab.id}`, factOf([main.reading.title], url)]])
  for (const item of items) {
    const { role, name, value, states, options } = item.node
    facts.set(factId(item), factOf([name, value], [role, states, options, item.withheld], role === 'progressbar'))
  }
  const order = items.map(({ ref, parent }) => [ref, parent])
  return facts.set(`tab ${tab.id} items`, factOf([], order))
}

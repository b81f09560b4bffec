import { describe, expect, it } from 'vitest'
import type { RecordedNode } from '../../../src/helper/recording.ts'
import { pattern, replay, uia } from '../../support/replay/index.ts'
import { nodesOf } from '../../support/replay/nodes.ts'

type Kind = 'office' | 'windows' | 'classless'

/** A stand-in for a ribbon, in German. `ran` has the commands that ran. */
function ribbonApp(kind: Kind, { minimised = false } = {}) {
  const ran: string[] = []
  const commands: RecordedNode[] = []
  const drops = new Map<RecordedNode, RecordedNode[]>()
  const ofClass = (ClassName: string) => (kind === 'office' ? { ClassName } : {})
  const withId = (AutomationId: string) => (kind === 'windows' ? {} : { AutomationId })
  const command = (name: string, type: RecordedNode['ControlType'] = 'Button') => {
    commands.push(uia(type, name))
    return commands[commands.length - 1]
  }
  const opener = (type: RecordedNode['ControlType'], name: string, items: RecordedNode[], rest = {}) => {
    const node = uia(type, name, { ...rest, Patterns: { ExpandCollapse: { ExpandCollapseState: 0 } } })
    drops.set(node, items)
    return node
  }
  const split = (name: string, face: string, items: RecordedNode[]) =>
    kind === 'windows'
      ? uia('Group', name, [command(name), opener('SplitButton', name, items)])
      : uia('SplitButton', name, [command(face), opener('MenuItem', 'Weitere Optionen', items, withId('X_Dropdown'))])
  const group = (name: string, children: RecordedNode[]) =>
    uia(kind === 'windows' ? 'ToolBar' : 'Group', name, ofClass('NetUIChunk'), children)
  const page = (name: string, groups: RecordedNode[]) => uia('Group', name, ofClass('NetUIOrderedGroup'), groups)

  const styles = [command('Standard', 'ListItem'), opener('Button', 'Vorlagen', [command('Zitat', 'ListItem')])]
  const pages = [
    page('Start', [
      group('Ablage', [split('Einfügen', 'Einfügen', [command('Nur Text'), command('Inhalte...', 'MenuItem')])]),
      group('Schrift', [command('Fett'), split('Farbe', 'Farbe Rot', [command('Blau', 'ListItem')])]),
      group('Formate', [uia('Group', 'Vorlagen', styles)]),
      group('Absatz', [opener('MenuItem', 'Absatz', [command('Links')])]),
      group('Bearbeiten', [opener('MenuItem', 'Bearbeiten', [command('Ersetzen')])]),
    ]),
    page('Ansicht', [
      group('Zoom', [command('Eine Seite'), opener('MenuItem', 'Fenster', [command('Teilen', 'MenuItem')])]),
    ]),
  ]
  const inRow = (x: number) => ({ BoundingRectangle: [x, 9000, 50, 20] as [number, number, number, number] })
  const tabs = pages.map(({ Name }, at) =>
    uia('TabItem', Name, {
      ...{ ...ofClass('NetUIRibbonTab'), ...withId(`TabNo${at}`), ...inRow(60 + 60 * at) },
      Patterns: { SelectionItem: { IsSelected: at === 0 } },
    }),
  )
  const file = uia('Button', 'Registerkarte Datei', { ...withId('FileTabButton'), ...inRow(0) })
  const lower = uia('Pane', 'Unteres Menüband', ofClass('NetUIPanViewer'), minimised ? [] : [pages[0]])
  const work = { ClassName: kind === 'windows' ? 'UIRibbonWorkPane' : undefined }
  const ribbon = uia('Pane', 'Menüband', work, [file, uia('Tab', 'Registerkarten', inRow(60), tabs), lower])
  const status = uia('Text', 'Bereit')
  const tree = uia('Window', 'Brief', [ribbon, status])

  const browse = (place: string) => uia('Group', place, [command(`Durchsuchen`)])
  const filePages = { Öffnen: browse('Öffnen'), 'Speichern unter': browse('Speichern unter') }
  const view = uia('Pane', 'Backstage', withId('BackstageView'), [filePages.Öffnen])
  const close = Object.assign(command('Schließen', 'ListItem'), { Patterns: { Invoke: {} } })
  const nav = uia('List', 'Datei', withId('NavBarMenu'), [
    ...Object.keys(filePages).map((name) => uia('ListItem', name)),
    close,
  ])
  const fileItems = [command('Drucken', 'MenuItem')]

  const started = replay(tree)
  const { app, after } = started
  const popUp = (children: RecordedNode[]) => app.open(uia('Menu', '', children), { kind: 'popup', owner: 1 })
  const dismiss = () => {
    for (const { tree: popup, info } of [...app.windows]) if (info.kind === 'popup') app.close(popup)
    for (const node of drops.keys()) Object.assign(pattern(node, 'ExpandCollapse') ?? {}, { ExpandCollapseState: 0 })
    tree.Children = [ribbon, status]
  }
  app.onKey = (key) => (key === 'Escape' ? dismiss() : undefined)
  for (const node of commands) {
    app.onClick(node, () => {
      const place = Object.values(filePages).find((filePage) => nodesOf(filePage).includes(node))
      ran.push(place ? `${place.Name}/${node.Name}` : `${node.Name}`)
      status.Name = `Fertig ${'I'.repeat(ran.length)}`
      dismiss()
    })
  }
  for (const [node, items] of drops) app.onClick(node, () => popUp(items))
  for (const [at, tab] of tabs.entries())
    app.onClick(tab, () =>
      after(200, () => (minimised ? popUp([pages[at]]) : Object.assign(lower, { Children: [pages[at]] }))),
    )
  for (const item of nav.Children?.slice(0, 2) ?? [])
    app.onClick(item, () => after(200, () => Object.assign(view, { Children: [filePages[item.Name ?? '']] })))
  app.onClick(file, () => (kind === 'windows' ? popUp(fileItems) : Object.assign(tree, { Children: [nav, view] })))

  const isAsBefore = () =>
    app.windows.length === 1 && tree.Children?.[0] === ribbon && (minimised || lower.Children?.[0] === pages[0])
  return { ...started, ran, isAsBefore, menu: (target: string) => started.call({ action: 'menu', target }) }
}

describe.each<Kind>(['office', 'windows', 'classless'])('a ribbon of the kind %s', (kind) => {
  it.each([
    ['Start > Fett', 'Fett'],
    ['Start > Schrift > Fett', 'Fett'],
    ['Fett', 'Fett'],
    ['Ansicht > Eine Seite', 'Eine Seite'],
    ['Ansicht > Fenster > Teilen', 'Teilen'],
    ['Start > Einfügen', 'Einfügen'],
    ['Start > Einfügen > Nur Text', 'Nur Text'],
    ['Einfügen > Inhalte', 'Inhalte...'],
    ['Start > Farbe > Blau', 'Blau'],
    ['Start > Vorlagen > Standard', 'Standard'],
    ['Start > Vorlagen > Zitat', 'Zitat'],
    ['Start > Ersetzen', 'Ersetzen'],
    ['Start > Absatz > Links', 'Links'],
    kind === 'windows'
      ? ['Datei > Drucken', 'Drucken']
      : ['Datei > Speichern unter > Durchsuchen', 'Speichern unter/Durchsuchen'],
  ])('%s runs %s and nothing else', async (target, command) => {
    const { menu, ran } = ribbonApp(kind)
    expect(await menu(target)).toMatch(/^ok menu.*effect=changed/)
    expect(ran).toEqual([command])
  })

  it('opens a minimised ribbon', async () => {
    const { menu, ran } = ribbonApp(kind, { minimised: true })
    await menu('Start > Fett')
    expect(ran).toEqual(['Fett'])
  })

  it.each([
    ['Start > Eine Seite', 'there is "Ansicht > Eine Seite"'],
    ['Ansicht > Fett', 'there is "Start > Fett"'],
    ['Start > Fet', '"target":"Start > Fett"'],
    ['Start > Fett > Mehr', 'not a submenu'],
    ['Start > Schrift', 'is a group'],
    ['Start > Einfügen > Nichts', 'button "Nur Text"'],
    ['Datei > Nichts', 'has no item'],
    ...(kind === 'windows' ? [] : [['Datei > Schließen > Mehr', 'not a submenu']]),
  ])('%s runs nothing, leaves the ribbon as it was, and says %s', async (target, hint) => {
    const { menu, ran, isAsBefore } = ribbonApp(kind)
    expect(await menu(target)).toContain(hint)
    expect(ran).toEqual([])
    expect(isAsBefore()).toBe(true)
  })

  it("a click on a split button runs its face's command", async () => {
    const { call, ran } = ribbonApp(kind)
    await call({ action: 'click', target: 'Farbe' })
    expect(ran).toEqual([kind === 'windows' ? 'Farbe' : 'Farbe Rot'])
  })
})

it('a command that passed for a page or a menu, and ran, is not called "not sent"', async () => {
  const save = uia('ListItem', 'Speichern')
  const tree = uia('Window', 'Brief', [uia('List', 'Datei', { AutomationId: 'NavBarMenu' }, [save])])
  const office = replay(tree)
  office.app.onClick(save, () => Object.assign(tree, { Children: [uia('Text', 'Gespeichert')] }))
  const plain = replay(uia('Window', 'Liste', [uia('MenuBar', '', [uia('MenuItem', 'Neu laden')])]))
  for (const [{ call }, target] of [
    [office, 'Datei > Speichern > Durchsuchen'],
    [plain, 'Neu laden > Alle'],
  ] as const)
    expect(await call({ action: 'menu', target })).toMatch(/may have run as a command \(dispatch=(possibly_)?sent\)/)
})

import type { RecordedNode } from '../../../src/helper/recording.ts'
import { pattern, replay, uia } from '../../support/replay/index.ts'

interface Tab {
  readonly name: string
  readonly text: string
}

interface Options {
  /** Otherwise its window comes only with `launch`. */
  readonly running?: boolean
  /** Gives the text of a file that is opened. */
  readonly files?: Record<string, string>
}

const APP = { aumid: 'Microsoft.WindowsNotepad_8wekyb3d8bbwe!App', pid: 7, name: 'Notepad', path: 'C:\\Notepad.exe' }

/** Windows 11's Notepad with these tabs restored. The last one is in front. */
export function replayedNotepad(restored: readonly Tab[], { running = true, files = {} }: Options = {}) {
  const list = uia('List', '', { AutomationId: 'TabListView', FrameworkId: 'XAML' }, [])
  const add = uia('Button', 'Add New Tab', { AutomationId: 'AddButton', FrameworkId: 'XAML' })
  const box = uia('Pane', '', { ClassName: 'NotepadTextBox', BoundingRectangle: [0, 200, 800, 400] }, [])
  const menu = uia('MenuBar', '', [uia('MenuItem', 'File', { AutomationId: 'File' }), uia('MenuItem', 'Edit')])
  const frame = { ClassName: 'Notepad', BoundingRectangle: [0, 0, 800, 600] } as RecordedNode
  const tree = uia('Window', '', frame, [box, uia('Tab', '', [list, add]), menu])
  const editors: RecordedNode[] = []
  const launch = ({ file }: { file?: string }) => {
    if (!running) app.open(tree, { app: APP })
    const name = file?.split('\\').at(-1)
    addTab(name && name in files ? { name, text: files[name] } : undefined)
    return { pid: APP.pid }
  }
  const installedApps = () => ({ apps: [{ name: 'Notepad', command: 'C:\\Notepad.exe' }] })
  const replayed = replay(tree, {
    window: { app: APP },
    methods: { launch, installedApps, isFolder: () => ({ folder: false }) },
  })
  const { app } = replayed

  /** The focus stays in the text. */
  function onlyOnClick(node: RecordedNode, reaction: () => void): void {
    app.onClick(node, () => {
      reaction()
      return false
    })
  }

  function show(position: number): void {
    const tabs = list.Children ?? []
    for (const [at, tab] of tabs.entries())
      Object.assign(pattern(tab, 'SelectionItem') ?? {}, { IsSelected: at === position })
    box.Children = editors.slice(position, position + 1)
    app.focus(editors[position])
    const title = `${tabs[position].Name?.replace('. Modified.', '')} - Notepad`
    for (const window of app.windows) window.info = { ...window.info, title }
  }

  /** Without a tab, it only shows the last one. */
  function addTab(tab: Tab | undefined): void {
    if (tab) {
      const item = uia('TabItem', `${tab.name}. Modified.`)
      const position = editors.length
      const Patterns = { Text: {}, Value: { Value: tab.text } }
      const { BoundingRectangle } = box
      editors.push(uia('Document', 'Text editor', { ClassName: 'RichEditD2DPT', Patterns, BoundingRectangle }))
      list.Children?.push(item)
      onlyOnClick(item, () => show(position))
    }
    show(editors.length - 1)
  }

  const blank = { name: 'Untitled', text: '' }
  onlyOnClick(add, () => addTab(blank))
  app.onKey = (chord) => (chord === 'ctrl+n' ? addTab(blank) : undefined)
  for (const tab of restored) addTab(tab)
  if (!running) app.close(tree)
  return {
    ...{ app, tree, addTab },
    call: (args: object) => replayed.call({ ...(!running && { window_id: undefined }), ...args }),
    texts: () => editors.map((editor) => pattern(editor, 'Value')?.Value),
  }
}

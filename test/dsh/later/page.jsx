// A stand-in for the page of DSH 0.1.5 to 0.2. Cordis and React are real. It has none of what those versions have dropped.

import { Context, Service } from '@deepseek-ai/cordis'
import * as React from 'react'
import * as jsxRuntime from 'react/jsx-runtime'
import { createRoot } from 'react-dom/client'
import * as primitives from './primitives.jsx'

const SESSION = 'session'
const SLOTS = {
  'conversation.input.right': 'id',
  'conversation.input.dock': 'id',
  'tool.call.toolview': 'key',
  'settings.section': 'id',
  'plugins.bundle.config': 'key',
}

const ctx = new Context()
const listeners = new Set()
const subscribe = (listener) => {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
let state = {
  locale: { active: new URLSearchParams(location.hash.slice(1)).get('language') },
  entries: [],
  input: { attachmentIds: [] },
  busy: false,
  blocks: [],
  /** The files of drafts and the addresses of stored pictures, by their ids. */
  drafts: {},
  pictures: {},
}
function update(change) {
  state = { ...state, ...change }
  for (const listener of listeners) listener()
}
const useStore = (select) => React.useSyncExternalStore(subscribe, () => select(state))

const dictionaries = new Map()
function translatorOf(namespace) {
  return (label, blanks = {}) => {
    const text = dictionaries.get(namespace)[state.locale.active === 'zh' ? 'zh' : 'en'][label]
    return text.replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank)
  }
}

async function call(channel, endpoint, payload, signal) {
  const rpcId = crypto.randomUUID()
  const body = JSON.stringify({ type: 'client-request', rpcId, method: endpoint, payload })
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(`${channel}/${endpoint}`, { method: 'POST', headers, body, signal })
  if (!response.ok) throw new Error(`transport failure: HTTP ${response.status}`)
  const { type, rpcId: answered, result } = await response.json()
  if (type !== 'server-response' || answered !== rpcId || !(result.ok || result.error.details))
    throw new TypeError('not an answer to this request')
  return result
}

class Remote extends Service {
  constructor(owner) {
    super(owner, 'remote')
  }
}

class RemoteSession extends Service {
  constructor(owner) {
    super(owner, 'remote.session')
  }
}

const currentModel = { current: { provider: 'test', model: 'vision' } }

class ModelDirectories extends Service {
  static inject = ['remote', 'remote.session']
  store = { getSnapshot: () => currentModel, subscribe }

  constructor(owner) {
    super(owner, 'modelDirectories')
  }

  directoryFor() {
    // Cordis refuses this unless the caller has asked for the service.
    return this.ctx.remote.session && { store: this.store }
  }
}

const services = {
  connection: { isLoopback: true, rpc: { call } },
  locale: {
    register: (namespace, words) => dictionaries.set(namespace, words) && (() => dictionaries.delete(namespace)),
    bind: translatorOf,
    getSnapshot: () => state.locale,
  },
  conversation: {
    createDrafts(sessionId, files) {
      if (sessionId !== SESSION) throw new Error('no such session')
      const drafts = files.map((file) => ({ id: crypto.randomUUID(), kind: 'image', file }))
      update({ drafts: { ...state.drafts, ...Object.fromEntries(drafts.map((draft) => [draft.id, draft])) } })
      return drafts
    },
    resolveDraftAttachments: (ids) => ids.map((id) => state.drafts[id]),
    releaseDraftAttachments(released) {
      const kept = Object.entries(state.drafts).filter(([, draft]) => !released.includes(draft))
      update({ drafts: Object.fromEntries(kept) })
    },
  },
  slots: {
    inject: (name, register) => name in SLOTS && register(),
    register(options, View) {
      const name = `${options.name} ${options[SLOTS[options.name]]}`
      if (name.endsWith(' undefined') || state.entries.some((entry) => entry.name === name))
        throw new Error(`cannot register ${name}`)
      update({ entries: [...state.entries, { name, options, View }] })
      return () => update({ entries: state.entries.filter((entry) => entry.name !== name) })
    },
  },
}

const NONE = []
const sessionProps = {
  sessionId: SESSION,
  useInput: (select) => useStore(({ input }) => select(input)),
  useSession: (select) => useStore(({ blocks }) => select({ running: blocks.some(({ phase }) => phase) })),
  useChat: (select) => useStore(({ blocks }) => select({ legacy: { nodes: blocks, runningCalls: NONE } })),
  inputActions: {
    addAttachments(ids) {
      if (!state.busy) update({ input: { attachmentIds: [...state.input.attachmentIds, ...ids] } })
      return !state.busy
    },
  },
}
const loadImage = async ({ attachmentId }) => state.pictures[attachmentId]

function Slot({ name, only, ...props }) {
  return useStore(({ entries }) => entries)
    .filter(({ options }) => options.name === name && options.key === only)
    .map(({ name: key, options, View }) => <View key={key} {...props} t={translatorOf(options.locale)} />)
}

function Page() {
  const { blocks } = useStore((whole) => whole)
  return (
    <>
      <main>
        {blocks.map((block) => {
          const props = { block, callId: block.callId, phase: block.phase ?? 'result', toolName: 'computer', loadImage }
          return <Slot key={block.callId} name="tool.call.toolview" only="computer" {...sessionProps} {...props} />
        })}
        <Slot name="conversation.input.dock" {...sessionProps} />
        <Slot name="conversation.input.right" {...sessionProps} />
      </main>
      <aside>
        <Slot name="settings.section" close={() => {}} />
      </aside>
    </>
  )
}

const modules = { react: React, 'react/jsx-runtime': jsxRuntime, '@deepseek-ai/dsh-client-ui-primitives': primitives }

window.__ModuleLoader__ = {
  async load({ factory }) {
    for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
    for (const service of [Remote, RemoteSession, ModelDirectories]) await ctx.plugin(service)
    await ctx.plugin(factory((name) => modules[name] ?? reportError(new Error(`the page has no module ${name}`))))
    createRoot(document.body.appendChild(document.createElement('div'))).render(<Page />)
  },
}

/** What the tests do in DSH's place. */
window.standIn = {
  update,
  read: () => state,
  setLanguage(active) {
    update({ locale: { active } })
    ctx.emit('locale/change', state.locale)
  },
  reconnect: () => ctx.emit('connection/reset'),
}

// What a card needs to know of the conversation around it.

import { useMemo, useState } from 'react'
import type { ToolViewProps } from '../dsh.ts'
import { type Block, type Call, callIn } from './call.ts'
import type { Place } from './facts.ts'
import { placeOf } from './place.ts'

type Selector<Snapshot> = <Part>(select: (snapshot: Snapshot) => Part) => Part

/** A tool call is one kind of node. In code mode it holds the calls that its program made. */
interface Node {
  readonly callId?: string
  readonly name?: string
  readonly call?: { readonly name: string } | null
  readonly subCalls?: readonly Node[]
}

interface Transcript {
  readonly nodes?: readonly Node[]
  readonly runningCalls?: readonly Node[]
}

export interface SessionProps {
  /** The names of all our tools. */
  readonly toolNames: readonly string[]
  /** DSH gives these to every view in a session. Later versions keep the transcript under `useChat`. */
  readonly useSession?: Selector<Transcript & { readonly running?: boolean }>
  readonly useChat?: Selector<{ readonly legacy?: Transcript }>
}

interface Surroundings {
  readonly place: Place | undefined
  /** No call of our tools has come after it. */
  readonly isNewest: boolean
  /** The agent has been at work ever since the card appeared. */
  readonly isLive: boolean
}

export function useSurroundings(props: ToolViewProps & SessionProps, call: Call): Surroundings {
  const { block, toolName, toolNames, useSession } = props
  const settled = useTranscript(props, 'nodes')
  const running = useTranscript(props, 'runningCalls')
  const calls = useMemo(
    () => [...(settled ?? []), ...(running ?? [])].flatMap((node) => callsOf(toolNames, node)),
    [settled, running, toolNames],
  )
  const position = calls.findLastIndex(({ callId }) => callId === (block as Node).callId)
  // The calls before a position do not change.
  const place = useMemo(() => {
    const earlier = call.place ? [] : calls.slice(0, Math.max(0, position)).filter((node) => toolOf(node) === toolName)
    return placeOf(call, (earlier as Block[]).map(callIn))
  }, [call, position])

  const isWorking = useSession?.((session) => session.running) ?? false
  const [isLive, setLive] = useState(isWorking)
  if (isLive && !isWorking) setLive(false)
  return { place, isNewest: position === calls.length - 1, isLive }
}

function useTranscript({ useChat, useSession }: SessionProps, part: keyof Transcript): readonly Node[] | undefined {
  // Which of the hooks DSH gives does not change while the page lives.
  return useChat ? useChat((chat) => chat.legacy?.[part]) : useSession?.((session) => session[part])
}

function callsOf(toolNames: readonly string[], node: Node): Node[] {
  return toolNames.includes(toolOf(node)) ? [node] : (node.subCalls ?? []).flatMap((part) => callsOf(toolNames, part))
}

function toolOf({ call, name }: Node): string {
  return call?.name ?? name ?? ''
}

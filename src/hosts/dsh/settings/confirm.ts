import type { Decision } from '../web/settings/contract.ts'

/** Has the person answer in a window of the helper's. The agent's shell can call an endpoint, but cannot answer there. */
export type Confirm = (question: string, signal: AbortSignal) => Promise<boolean>

export const DECLINED: Decision = { refusal: { label: 'settingsDeclined' } }
export const OVERTAKEN: Decision = { refusal: { label: 'settingsOvertaken' } }

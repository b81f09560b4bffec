import type { Answer, CallContext, Progress } from '../../core/api.ts'
import { progressReports, type Report } from './progress.ts'
import type { Elicit, Form, Reply } from './questions.ts'

/** Well within the minute after which clients give up on a silent request. */
const PROGRESS_INTERVAL_MS = 5000

/** One `tools/call` that has not been answered yet. */
export interface OpenRequest {
  readonly signal: AbortSignal
  report(report: Report): void
}

export interface Question {
  readonly form: Form
  /** Does nothing once the question is closed. */
  close(reply?: Reply): void
}

/** Starts the call. `pause` makes it wait at a question until a later request brings the answer. */
export type Start = (context: Pick<CallContext, 'signal' | 'onProgress'>, pause: Elicit) => Promise<Answer>

/** One call of a tool. It runs once, however many requests follow it to its end. */
export class RunningCall {
  readonly answer: Promise<Answer>
  private readonly cancellation = new AbortController()
  private readonly questions = new Set<Question>()
  private readonly progress = progressReports((report) => this.request?.report(report))
  private request: OpenRequest | undefined
  private onQuestion = (_: Question): void => {}
  private isAbandoned = false

  constructor(start: Start) {
    const onProgress = (progress: Progress): void => this.progress.onProgress(progress)
    this.answer = start({ signal: this.cancellation.signal, onProgress }, (form, signal) => this.pause(form, signal))
  }

  /** Lets the request hear of progress and cancel the call, until the call ends or waits at a question. */
  async follow(request: OpenRequest): Promise<Answer | Question> {
    const cancel = (): void => this.cancellation.abort()
    if (request.signal.aborted) cancel()
    request.signal.addEventListener('abort', cancel)
    const heartbeat = setInterval(this.progress.beat, PROGRESS_INTERVAL_MS)
    this.request = request
    try {
      const [waiting] = this.questions
      const asked = new Promise<Question>((resolve) => {
        this.onQuestion = resolve
      })
      return waiting ?? (await Promise.race([this.answer, asked]))
    } finally {
      this.request = undefined
      clearInterval(heartbeat)
      request.signal.removeEventListener('abort', cancel)
    }
  }

  /** Leaves its questions unanswered, and any that it would still ask. */
  abandon(): Promise<Answer> {
    this.isAbandoned = true
    for (const question of this.questions) question.close()
    return this.answer
  }

  private async pause(form: Form, signal: AbortSignal): Promise<Reply | undefined> {
    if (this.isAbandoned) return undefined
    return new Promise((resolve) => {
      const question: Question = {
        form,
        close: (reply) => {
          this.questions.delete(question)
          resolve(reply)
        },
      }
      signal.addEventListener('abort', () => question.close())
      this.questions.add(question)
      this.onQuestion(question)
    })
  }
}

import { afterAll, beforeAll, expect } from 'vitest'
import { type Fixture, openFixture } from '../../support/fixture.ts'
import type { Session } from '../../support/session.ts'

/** One lists page of 10,000 rows for a whole group of tests, since it is slow to fill. */
export function useFullLists(session: Session): () => Fixture {
  let fixture: Fixture
  beforeAll(async () => {
    fixture = await openFixture(session.runtime, { page: 'lists' })
  })
  afterAll(() => fixture.close())
  return () => fixture
}

/** The lines of a `find`, below its heading. */
export async function matchesOf(session: Session, call: Record<string, unknown>): Promise<string[]> {
  const text = await session.ok({ action: 'find', ...call })
  expect(text.length).toBeLessThanOrEqual(8000)
  return text.split('\n').slice(1)
}

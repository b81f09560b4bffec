import type { Fixture } from '../../src/diagnostics/fixture/client.ts'

/** What the fixture's Customer field held each time that its Save handler ran. */
export async function savedCustomers(fixture: Fixture): Promise<string[]> {
  let customer = ''
  return (await fixture.state()).events.flatMap(({ control, event, value }) => {
    if (control === 'customer' && event === 'change') customer = String(value)
    return control === 'save' && event === 'click' ? customer : []
  })
}

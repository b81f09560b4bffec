// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of a batch
import { expect, test } from 'vitest'
import { useAgent, useSite } from './support/browser.ts'

const site = useSite()
const agent = useAgent()

const form = () =>
  site.page(`<label>Customer <input id="who"></label><p id="out"></p><p id="hint"></p>
    <button onclick="save()">Save</button><button onclick="ask.showModal()">Clear</button>
    <button onclick="if (confirm('Delete all?')) log('deleted')">Delete</button>
    <dialog id="ask"><p>Lose your work?</p><button onclick="log('cleared'); ask.close()">Yes</button></dialog>
    <script>function save() {
      if (who.value === 'Bad') return hint.textContent = 'Ask the office about this one'
      if (who.value === 'Loud') return alert('No such customer')
      log('saved ' + who.value); who.value = ''; out.textContent = 'Saved'
    }</script>`)
const entering = (text: string) => [
  { action: 'type', target: 'Customer', text, clear: true },
  { action: 'click', target: 'Save', expect: 'Saved' },
]
const batch = (steps: object[], more = {}) => agent.text({ action: 'batch', steps, ...more })

test('a batch is summarised, skips what is optional, and stops at the first failure', async () => {
  const banner = { action: 'click', target: 'Accept cookies', optional: true }
  const answer = await batch([{ action: 'navigate', url: form() }, banner, ...entering('Ada'), ...entering('Bob')])

  expect(answer).toMatch(/^ok batch 6 steps\neffects: .*\n2\. skipped: its target is absent\n/)
  expect(answer.match(/button "Clear"/g)).toHaveLength(1)
  expect(await batch([...entering('Eve'), { action: 'clik' }])).toMatch(/^INVALID_ARGUMENT: steps\.2.*no step has run/)
  expect(
    await batch([
      { action: 'type', target: 'Customer', text: 'Cy' },
      { action: 'click', target: 'Sav' },
      ...entering('Di'),
    ]),
  ).toMatch(
    /^TARGET_NOT_FOUND: step 2 of 4: .*steps 1-1 ran.*dispatch=sent.*\n~ \[\d+\] textbox "Customer" value="Cy"$/s,
  )
  await expect.poll(() => site.log).toEqual(['saved Ada', 'saved Bob'])
})

test('a batch goes into a dialog only if it foresaw it', async () => {
  await agent.go(form())
  const [enter, yes] = [
    { action: 'press', key: 'Enter' },
    { action: 'click', target: 'Yes' },
  ]

  expect(await batch([{ action: 'click', target: 'Delete' }, enter])).toMatch(
    /^MODAL_BLOCKED: step 2 .*no step expected.*"Delete all\?"/s,
  )
  await agent.ok({ action: 'dialog', accept: false })
  expect(await batch([{ action: 'click', target: 'Clear' }, enter])).toMatch(
    /^MODAL_BLOCKED: step 2 .*\n.*says "Lose your work\?"/,
  )
  expect(site.log).toEqual([])
  const foreseen = await batch([
    yes,
    { action: 'click', target: 'Clear' },
    yes,
    { action: 'click', target: 'Delete' },
    { action: 'dialog', accept: true },
  ])
  expect(foreseen).toMatch(/^ok batch 5 steps.*"Lose your work\?".*"Delete all\?"/s)
  await expect.poll(() => site.log).toEqual(['cleared', 'cleared', 'deleted'])
})

test('rows go in once each, and one that the page did not take stops the run', async () => {
  await agent.go(form())
  const rows = ['Ada', 'Bad', 'Cy'].map((Customer) => ({ Customer }))

  expect(await batch(entering('${Customer}'), { rows })).toMatch(
    /^EXPECTATION_FAILED: .*was there before.*Ask the office/s,
  )
  expect(await batch(entering('${Customer}'), { rows, unfinished: 'skip' })).toMatch(/^ok batch/)
  const unchecked = entering('${Customer}').with(1, { action: 'click', target: 'Save' } as never)
  expect(await batch(unchecked, { rows: [{ Customer: 'Loud' }] })).toMatch(/^MODAL_BLOCKED: .*No such customer/s)
  await expect.poll(() => site.log).toEqual(['saved Ada', 'saved Cy'])
})

test('the same table is a job of its own on another site', async () => {
  const [address, rows] = [new URL(form()), [{ Customer: 'Di' }]]
  const enterAt = async (hostname: string): Promise<string> => {
    address.hostname = hostname
    await agent.go(address.href)
    return batch(entering('${Customer}'), { rows })
  }

  expect(await enterAt('127.0.0.1')).toMatch(/^ok batch 1 of 1 row done$/m)
  expect(await enterAt('localhost')).toMatch(/^ok batch 1 of 1 row done$/m)
  expect(await enterAt('127.0.0.1')).toContain('done already')
  await expect.poll(() => site.log).toEqual(['saved Di', 'saved Di'])
})

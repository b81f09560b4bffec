import { expect, test } from 'vitest'
import { momentsIn } from '../../src/view/dates.ts'

test.each([
  ...[
    '2025-03-31',
    '2025/3/31',
    '2025.03.31',
    '2025年3月31日',
    '２０２５年３月３１日 星期一',
    '20250331',
    ' 2025-3-31 ',
  ],
  ...['31/03/2025', '3/31/2025', '31.03.2025', '31. 3. 2025', '31-Mar-2025', '31 March 2025', 'March 31st, 2025'],
  ...['Monday, March 31, 2025', '31. März 2025', '31 mars 2025', '31 de marzo de 2025', '2025-Mar-31'],
])('%j is the last of March', (written) => {
  expect(momentsIn(written)).toEqual([{ date: '2025-03-31' }])
})

test.each([
  ['2025-03-31T14:30:15', { date: '2025-03-31', time: '14:30:15' }],
  ['3/31/2025 2:30 PM', { date: '2025-03-31', time: '14:30' }],
  ['2025年3月31日 下午2:30', { date: '2025-03-31', time: '14:30' }],
  ['12:05 am', { time: '00:05' }],
  ['9:05', { time: '09:05' }],
  ['05/05/2025', { date: '2025-05-05' }],
  ['4 Mar 2025', { date: '2025-03-04' }],
])('%j', (written, moment) => {
  expect(momentsIn(written)).toEqual([moment])
})

test.each(['03/04/2025', '3-4-2025', '03.04.2025'])('%j has two readings', (written) => {
  expect(momentsIn(written)).toEqual([{ date: '2025-04-03' }, { date: '2025-03-04' }])
})

test.each([
  ...['', 'tomorrow', '2025-02-30', '2025-13-01', '31/03/25', '45747', 'March 2025', '24:00', '13:00 pm'],
  ...['2025-03-31T14:30:00Z', '2025-03-31 14:30+08:00', 'before 31 March 2025', '1-2 March 2025'],
])('%j is none', (written) => {
  expect(momentsIn(written)).toEqual([])
})

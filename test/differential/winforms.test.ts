import { testEveryStep } from './comparison.ts'

testEveryStep('WinForms')

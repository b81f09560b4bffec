import { testEveryStep } from './comparison.ts'

testEveryStep('Win32')

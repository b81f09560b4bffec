import { join } from 'node:path'
import type { ProgramName } from '../runtime.ts'
import { type Assembly, type Compiler, spelt } from './compiler.ts'

const HELPER_REFERENCES = [
  'mscorlib',
  'System',
  'System.Core',
  'System.Drawing',
  'System.Runtime.Serialization',
  'System.Xml',
]

const PROGRAMS = {
  helper: { output: 'ComputerUseHelper.exe', target: 'exe', references: HELPER_REFERENCES },
  fixture: {
    output: 'Fixture.exe',
    target: 'winexe',
    references: [...HELPER_REFERENCES, 'System.Windows.Forms', 'Accessibility'],
  },
} as const satisfies Record<ProgramName, unknown>

export function programAssembly(program: ProgramName, compiler: Compiler): Assembly {
  const { output, target, references } = PROGRAMS[program]
  return {
    output,
    sourceFolder: program,
    flags: [
      `/target:${target}`,
      '/platform:anycpu',
      '/langversion:5',
      ...references.map((name) => `/reference:${spelt(compiler, join(compiler.frameworkFolder, `${name}.dll`))}`),
    ],
  }
}

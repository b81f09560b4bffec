/** The files of `npm run test:long`. Every other file belongs to `npm test`. */
export const longTests = [
  'test/**/*.long.test.ts',
  // Installed into DSH, and its page.
  'test/dsh/end-to-end*.test.ts',
  'test/web/{button,card,desk}.test.ts',
  // Faults that are injected, and processes that are killed.
  'test/browser/{lifetime,modes}.test.ts',
  'test/cli/{doctor,interruption}.test.ts',
  'test/control/{survival,conditions}.test.ts',
  'test/field-reports/**/*.test.ts',
  'test/tool/{helper-life,recovery}.test.ts',
  'test/safety/borrowed-clipboard.test.ts',
  'test/winrt/**/*.test.ts',
  // Large sizes, and counts of work.
  'test/bench/**/*.test.ts',
  'test/cli/{soak,tokens}.test.ts',
  'test/tool/{long-lists,*-large}.test.ts',
  // Every control and intent, against a person's input.
  'test/differential/*.test.ts',
  'test/tool/as-a-person.test.ts',
  // Many readings by OCR, and many turns of the wheel.
  'test/tool/{drawn,stale-picture,scroll}.test.ts',
  // Compilers, and desktops of their own.
  'test/build/**/*.test.ts',
  'test/runtime/**/*.test.ts',
]

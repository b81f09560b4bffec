// Programs that only run other programs, and how to tell from their arguments which one that is.
// An argument may be a secret. So wherever an option is unknown, and might take a value, nothing is named.

import { createHash } from 'node:crypto'
import { win32 } from 'node:path'
import type { AppInfo } from '../../helper/protocol.ts'
import { exeStem } from '../../view/windows.ts'

export interface HostedApp {
  /** Equal only for the same app. */
  readonly id: string
  /** Its file's name, or its interpreter and its module or class. */
  readonly name?: string
  /** Where the command line gives it in full. */
  readonly path?: string
  /** The name without its ending or interpreter. */
  readonly stem?: string
  /** The id holds only for this process. */
  readonly passing: boolean
}

type Entry =
  /** `part` tells apart the apps in one file. */
  | { readonly file: string; readonly part?: string | undefined }
  /** `searched` are the places that the module may come from, if known. */
  | { readonly module: string; readonly searched?: readonly string[] | undefined }

type Reading = (args: readonly string[]) => Entry | undefined

const FULL_PATH = /^([a-z]:[\\/]|\\\\[^\\])/i

/** The arguments from the first that is neither one of `flags`, nor one of `valued` or its value. */
function afterOptions(args: readonly string[], flags: RegExp, valued?: RegExp): readonly string[] {
  let position = 0
  for (let arg = args[0]; arg !== undefined; arg = args[position]) {
    if (valued?.test(arg)) position += 2
    else if (flags.test(arg)) position += 1
    else break
  }
  return args.slice(position)
}

function script(file: string | undefined): Entry | undefined {
  return file && !/^[-@]|^[a-z][\w+.-]+:/i.test(file) ? { file } : undefined
}

const dotnet: Reading = (args) => {
  const valued = /^--(runtimeconfig|depsfile|additionalprobingpath|additional-deps|fx-version|roll-forward[\w-]*)$/
  const [file = ''] = afterOptions(args, /^exec$/, valued)
  return /\.(dll|exe)$/i.test(file) ? script(file) : undefined
}

const python: Reading = (args) => {
  const [first = '', second] = afterOptions(args, /^-([bBdEiIOPqRsSuvx]+|[WX].+|[23][\d.-]*)$/, /^-[WX]$/)
  const module = /^-[bBdEiIOPqRsSuvx]*m(.*)$/.exec(first)
  if (!module) return script(first)
  const name = module[1] || second
  return name ? { module: name } : undefined
}

const java: Reading = (args) => {
  const classPath = /^(-cp|-classpath|--class-path)$/
  const valued =
    /^(-cp|-classpath|-p|--(class-path|module-path|upgrade-module-path|add-(modules|opens|exports|reads)|patch-module|limit-modules|enable-native-access|source))$/
  const flags =
    /^(-[DX].+|--(?!module=)[\w-]+=.*|--enable-preview|-(server|client|showversion|[ed]s?a|(en|dis)able(system)?assertions|verbose|javaagent|agentlib|agentpath|splash)(:.*)?)$/s
  const rest = afterOptions(args, flags, valued)
  const [first = '', second] = rest
  if (first === '-jar') return script(afterOptions(rest.slice(1), flags, valued)[0])
  if (first === '-m' || first === '--module') return second ? { module: second } : undefined
  if (first.endsWith('.java')) return script(first)
  if (!/^[\p{L}_$][\p{L}\p{N}_$./]*$/u.test(first)) return undefined
  const options = args.slice(0, args.length - rest.length)
  const paths = options.findLast((_, position) => classPath.test(options[position - 1] ?? ''))
  return { module: first, searched: paths?.split(';') }
}

const node: Reading = (args) =>
  script(
    afterOptions(
      args,
      /^--((?!eval=|print=)[\w-]+=.*|no-[\w-]+|inspect(-brk)?|enable-(logging|source-maps)|disable-gpu|expose-gc)$/,
      /^(-r|--(require|import|loader|env-file))$/,
    )[0],
  )

const rundll32: Reading = ([first = '', ...rest]) => {
  const [file, entry] = first.split(',')
  const [part, argument = ''] = entry ? [entry, rest[0]] : rest
  // Control Panel's items all start through one function of the shell's.
  if (/^Control_RunDLL/i.test(part ?? '')) return script(/^[^,]+\.(cpl|dll)(?=,|$)/i.exec(argument)?.[0])
  return file && script(file) && part ? { file, part } : undefined
}

const firstEndingIn =
  (ending: RegExp, flags = /^$/): Reading =>
  (args) => {
    const [file = ''] = afterOptions(args, flags)
    return ending.test(file) ? script(file) : undefined
  }

/** helper/Windows/CommandLine.cs lists the same programs. */
export const INTERPRETERS: readonly (readonly [exe: RegExp, Reading])[] = [
  [/^dotnet$/, dotnet],
  [/^javaw?$/, java],
  [/^(python|pypy|py)[\d.]*[wt]?[\d.]*$/, python],
  [/^(node|electron|nw)$/, node],
  [/^(wish|tclsh)[\d.]*t?$/, (args) => script(afterOptions(args, /^$/, /^-encoding$/)[0])],
  [/^(rubyw?|w?perl|php(-win)?|w?lua[\d.]*|mono)$/, ([file]) => script(file)],
  [/^(autohotkey\w*|autoit3\w*)$/, firstEndingIn(/\.(ahk|au3|a3x)$/i, /^\/\w+$/)],
  [/^[wc]script$/, firstEndingIn(/\.(vb[se]|jse?|wsf)$/i, /^\/\//)],
  [/^mshta$/, firstEndingIn(/\.(hta|html?)$/i)],
  [/^mmc$/, firstEndingIn(/\.msc$/i, /^\/(a|s|32|64)$/i)],
  [/^rundll32$/, rundll32],
]

export function isInterpreter(exePath: string): boolean {
  return INTERPRETERS.some(([pattern]) => pattern.test(exeStem(win32.basename(exePath))))
}

/** The app that an interpreter's process runs. Undefined for any other process. */
export function hostedApp({ path: exePath, pid, parentPid, args = [] }: AppInfo): HostedApp | undefined {
  const exe = exeStem(win32.basename(exePath))
  const read = INTERPRETERS.find(([pattern]) => pattern.test(exe))?.[1]
  if (!read) return undefined
  const entry = read(args)
  const lasting = (what: string) => ({ id: `${exePath.toLowerCase()} runs ${what}`, passing: false })
  // A pid is given out again, but hardly to a process with the same parent and arguments.
  const passing = { id: `process ${pid} ${digest([exePath, parentPid, args])}`, passing: true }
  if (!entry) return passing
  if ('module' in entry) {
    const { module, searched } = entry
    const isPlaced = searched?.every((place) => FULL_PATH.test(place))
    return {
      ...(isPlaced ? lasting(`${module} ${digest(searched)}`) : passing),
      name: `${exe} ${module}`,
      stem: module,
    }
  }
  const { base, name: stem } = win32.parse(entry.file)
  // Without its ending a file could pass for an exe of that name.
  const named = { name: base === stem ? `${exe} ${base}` : base, stem }
  // The folder that a relative path started in is not known, and holds for no other process.
  if (!FULL_PATH.test(entry.file)) return { ...passing, ...named }
  const path = win32.normalize(entry.file)
  return { ...lasting([path.toLowerCase(), entry.part].filter(Boolean).join(',')), ...named, path }
}

function digest(facts: unknown): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)
}

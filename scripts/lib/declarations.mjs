import { join } from 'node:path'
import ts from 'typescript'
import { readJson } from './shell.mjs'

const IN_FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias

/**
 * The types of src/hosts/library.ts, in one file that imports nothing. What `tsc` emits would import zod, which users
 * do not have, as it is bundled. So a type that is derived from a value, such as a schema, is written out.
 * @param {string} root
 */
export function declarations(root) {
  const entry = join(root, 'src', 'hosts', 'library.ts')
  const { compilerOptions } = readJson(join(root, 'tsconfig.json'))
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, root, join(root, 'tsconfig.json'))
  const program = ts.createProgram([entry], options)
  const checker = program.getTypeChecker()
  const source = program.getSourceFile(entry)
  const library = source && checker.getSymbolAtLocation(source)
  if (!library) throw new Error(`${entry} exports nothing`)

  /** @type {Set<ts.Declaration>} It grows while it is walked. */
  const wanted = new Set()
  /** @param {ts.Symbol | undefined} symbol */
  const want = (symbol) => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    const declaration = target?.declarations?.[0]
    if (declaration && !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) wanted.add(declaration)
  }
  /** @param {ts.Node} node */
  const follow = (node) => {
    if (ts.isTypeReferenceNode(node)) want(checker.getSymbolAtLocation(node.typeName))
    if (ts.isExpressionWithTypeArguments(node)) want(checker.getSymbolAtLocation(node.expression))
    if (!isInternal(node) && !ts.isBlock(node)) node.forEachChild(follow)
  }
  /** @param {ts.Declaration} node */
  const declare = (node) => {
    if (ts.isVariableDeclaration(node))
      return `export declare const ${node.name.getText()}: ${checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)), undefined, IN_FULL)}`
    if (ts.isTypeAliasDeclaration(node) && /\btypeof\b/.test(node.type.getText()))
      return `export type ${node.name.text} = ${checker.typeToString(checker.getTypeAtLocation(node), undefined, IN_FULL)}`
    follow(node)
    if (ts.isFunctionDeclaration(node)) {
      const signature = checker.getSignatureFromDeclaration(node)
      const comment = node.getFullText().slice(0, node.getLeadingTriviaWidth()).trimStart()
      return `${comment}export declare function ${node.name?.text}${signature && checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation)}`
    }
    const internal = ts.isInterfaceDeclaration(node) ? node.members.filter(isInternal) : []
    return internal.reduce((text, member) => text.replace(member.getFullText(), ''), node.getFullText()).trim()
  }

  checker.getExportsOfModule(library).forEach(want)
  const parts = []
  for (const node of wanted) parts.push(declare(node))
  return `${parts.join('\n\n')}\n`
}

/** @param {ts.Node} node */
function isInternal(node) {
  return ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')
}

/** For each type of the Windows headers, the marshalled C# types that are passed in the same way. */

const FOUR_BYTES = ['Int32', 'UInt32']
const INTEGER =
  /^(enum \w+|int|long|DWORD|ULONG|HRESULT|SFGAOF|SICHINTF|SIGDN|(CONTROLTYPE|EVENT|PATTERN|PROPERTY|TEXTATTRIBUTE)ID)$/

const GRAPHICS_INTEGER =
  /^(U?INT(32)?|unsigned __int32|TrustLevel|AsyncStatus|Bitmap(PixelFormat|AlphaMode)|DirectXPixelFormat|DXGI_FORMAT|D3D_FEATURE_LEVEL|D3D11_(MAP|PRIMITIVE_TOPOLOGY|RESOURCE_DIMENSION|FEATURE|COUNTER_TYPE))$/

const RUNTIME_CLASS =
  /^(Direct3D11CaptureFrame(Pool)?|GraphicsCapture(Item|Session)|SoftwareBitmap|Language|Ocr(Engine|Result|Line|Word))\*$/

const BY_NAME: Record<string, string[]> = {
  void: ['Void'],
  double: ['Double'],
  DOUBLE: ['Double'],
  boolean: ['Byte'],
  WORD: ['UInt16'],
  HSTRING: ['IntPtr'],
  HWND: ['IntPtr'],
  HANDLE: ['IntPtr'],
  SIZE_T: ['IntPtr'],
  EventRegistrationToken: ['Int64'],
  TimeSpan: ['Int64'],
  SizeInt32: ['SizeInt32'],
  Rect: ['FoundationRect'],
  D3D11_TEXTURE2D_DESC: ['D3D11_TEXTURE2D_DESC'],
  'const D3D11_TEXTURE2D_DESC*': ['ref D3D11_TEXTURE2D_DESC'],
  D3D11_MAPPED_SUBRESOURCE: ['D3D11_MAPPED_SUBRESOURCE'],
  BOOL: ['Bool', ...FOUR_BYTES],
  VARIANT: ['Variant'],
  POINT: ['POINT'],
  RECT: ['RECT'],
  UIA_HWND: ['IntPtr'],
  BSTR: ['BStr', 'IntPtr'],
  LPWSTR: ['LPWStr', 'IntPtr'],
  // A BSTR is a valid LPCWSTR, but not the other way round.
  LPCWSTR: ['LPWStr', 'BStr', 'IntPtr'],
  REFGUID: ['ref Guid', 'IntPtr'],
  REFIID: ['ref Guid', 'IntPtr'],
  'SAFEARRAY(int)': ['SafeArray(Int32)', 'SafeArray(Int32 as VT_I4)', 'IntPtr'],
  'SAFEARRAY(double)': ['SafeArray(Double)', 'SafeArray(Double as VT_R8)', 'IntPtr'],
}

/** A COM import cannot be generic, so `IVectorView<OcrLine*>` is declared as `IVectorViewOfOcrLine`. */
export function declaredName(headerName: string): string {
  return headerName.replace(/<(\w)(\w*)\*?>/, (_, first, rest) => `Of${first.toUpperCase()}${rest}`)
}

/** Throws on a type that is not known, so that nothing passes unchecked. */
export function marshalledAs(headerType: string): string[] {
  // The caller's own buffer, of any size.
  if (/^out (void|D3D11_COUNTER_INFO)\*$|^out LPSTR$/.test(headerType)) return ['IntPtr']
  const pointee = headerType.match(/^out (.+)\*$/)?.[1]
  if (pointee !== undefined) {
    // Any interface can be received as IUnknown, though not passed as one.
    const extra = /^(I[A-Z]\w+|void)\*$/.test(declaredName(pointee)) ? ['IUnknown'] : []
    return [...new Set([...marshalledAs(pointee), ...extra])].map((kind) => `out ${kind}`)
  }
  if (INTEGER.test(headerType) || GRAPHICS_INTEGER.test(headerType)) return FOUR_BYTES
  const named = declaredName(headerType)
  if (/^I[A-Z]\w+\*$/.test(named)) return [named.slice(0, -1), 'IntPtr']
  // A runtime class is passed as its default interface.
  if (RUNTIME_CLASS.test(headerType)) return [`I${headerType.slice(0, -1)}`, 'IntPtr']
  const known = BY_NAME[headerType] ?? (/\*$|^SAFEARRAY\(/.test(headerType) ? ['IntPtr'] : undefined)
  if (known === undefined) throw new Error(`${headerType} is not in test/abi/header-types.ts`)
  return known
}

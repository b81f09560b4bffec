// Stand-ins for services of DSH 0.1.5 to 0.2.

export type Size = { width: number; height: number }
/** The size at which a picture is sent to the model. */
export type Sizing = (size: Size) => Size

/** DeepSeek's 1,024 tokens: one for each cell of 42 pixels, one for each row of cells, and two more. */
export const tokenGrid: Sizing = ({ width, height }) => {
  const fits = (size: Size) => Math.ceil(size.height / 42) * (Math.ceil(size.width / 42) + 1) + 2 <= 1024
  let size = { width, height }
  while (!fits(size)) size = { width: size.width - 1, height: Math.round(((size.width - 1) * height) / width) }
  return size
}

export function pixelBudget(pixels: number): Sizing {
  return ({ width, height }) => {
    const scale = Math.min(1, Math.sqrt(pixels / (width * height)))
    return { width: Math.floor(width * scale), height: Math.floor(height * scale) }
  }
}

/** `takes` is what this version prices: a picture's reference, or the block that holds it. */
export function imagePricing(sizing: Sizing, takes: 'reference' | 'block' = 'block') {
  const price = (image) => {
    const reference = takes === 'block' ? image.attachment : image
    if (!/^sha256:[0-9a-f]{64}$/.test(reference.attachmentId)) throw new Error('not an attachment')
    const { width, height } = sizing(reference)
    return { visualTokens: 1, text: `Image ${reference.attachmentId}; request preview ${width}x${height}px.` }
  }
  return () => ({ priceImages: (images: object[]) => images.map(price) })
}

/** `computerUse` and `browserUse`. */
export function providerSlot() {
  return {
    providerName: undefined as string | undefined,
    register(name: string) {
      if (this.providerName !== undefined) throw new Error(`the slot is taken by ${this.providerName}`)
      this.providerName = name
    },
  }
}

export function credentialStore(values: Record<string, string | Error>) {
  return {
    async resolve(name: string) {
      if (!/^[A-Za-z_]\w*$/.test(name)) throw new TypeError('not the name of a credential')
      const value = values[name]
      if (value instanceof Error) throw value
      return value ? { value, source: 'file' } : undefined
    },
  }
}

/** A runtime of code mode whose program is one call of the tool, with the arguments that it has for its text. */
export const oneCallRuntime = {
  language: 'typescript',
  async run({ program, bindings: [{ functions }] }) {
    const { text } = await functions.computer(JSON.parse(program)).catch(({ message }) => ({ text: message }))
    return { logs: [text] }
  },
}

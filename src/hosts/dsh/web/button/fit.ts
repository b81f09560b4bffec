import type { ImageLimits } from '../contract.ts'

const JPEG_QUALITY = 0.9
const SHRINK_STEP = 0.75

/** DSH refuses an image past its limits only when the message is sent, and a snip of a large screen is past them. */
export async function fitImage(png: Blob, limits: ImageLimits): Promise<File> {
  const bitmap = await createImageBitmap(png)
  try {
    const { width, height } = bitmap
    const bySide = limits.maxImageDimension / Math.max(width, height)
    let scale = Math.min(1, bySide, Math.sqrt(limits.maxImagePixels / (width * height)))
    let image = scale === 1 ? png : await redraw(bitmap, scale, 'image/png')
    for (; image.size > limits.maxImageBytes; scale *= SHRINK_STEP) {
      if (Math.max(width, height) * scale < 1) throw new Error(`DSH takes only ${limits.maxImageBytes} bytes an image`)
      image = await redraw(bitmap, scale, 'image/jpeg')
    }
    return new File([image], image.type === 'image/png' ? 'screenshot.png' : 'screenshot.jpg', { type: image.type })
  } finally {
    bitmap.close()
  }
}

function redraw(bitmap: ImageBitmap, scale: number, type: 'image/png' | 'image/jpeg'): Promise<Blob> {
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale))
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height))
  const context = canvas.getContext('2d')
  if (context === null) throw new Error('the browser cannot draw an image of this size')
  // JPEG would turn what is transparent black.
  context.fillStyle = type === 'image/jpeg' ? 'white' : 'transparent'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY })
}

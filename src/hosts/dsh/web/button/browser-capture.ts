import { LabelledError } from '../../../../words/index.ts'

/** One frame of the screen, window or tab that the user picks in the browser's own dialog. Undefined if they cancel. */
export async function captureInBrowser(): Promise<Blob | undefined> {
  if (!navigator.mediaDevices?.getDisplayMedia) throw new LabelledError('noCapture')
  const stream = await navigator.mediaDevices.getDisplayMedia({ video: true, audio: false }).catch(unlessCancelled)
  if (stream === undefined) return undefined
  try {
    const video = document.createElement('video')
    video.muted = true
    video.srcObject = stream
    await video.play()
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight)
    canvas.getContext('2d')?.drawImage(video, 0, 0)
    return await canvas.convertToBlob({ type: 'image/png' })
  } finally {
    for (const track of stream.getTracks()) track.stop()
  }
}

/** Chromium gives a refusal by the operating system the same name as the user's own, and says so in the message. */
function unlessCancelled(error: Error): undefined {
  if (error.name === 'NotAllowedError' && !/system|policy/i.test(error.message)) return undefined
  throw error
}

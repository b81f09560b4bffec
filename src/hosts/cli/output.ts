import type { Answer, Picture } from '../../core/api.ts'

/** Rejects if nobody reads stdout any more, so that no further call is carried out unseen. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()))
  })
}

export async function printAnswer(
  { ok, text, code, image }: Answer,
  json: boolean,
  save: (picture: Picture) => Promise<string>,
): Promise<void> {
  const path = image && (await save(image))
  await print(json ? JSON.stringify({ ok, text, code, image: path }) : `${text}\n${path ? `saved ${path}\n` : ''}`)
}

// Loaded into a soak. It collects garbage before each measurement, and each collection now keeps 16 MiB for good.
const collect = globalThis.gc
const kept = []
globalThis.gc = () => {
  kept.push(Buffer.alloc(16 * 2 ** 20))
  collect()
}

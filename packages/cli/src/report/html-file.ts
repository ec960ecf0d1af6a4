import { open, stat, writeFile } from "node:fs/promises";
import { CommandError, EXIT } from "../exit.ts";

const OWNER_ONLY = 0o600;
const DOCTYPE = "<!doctype html";

/** Writes the page, which holds whole conversations, so that only its owner can read it. */
export async function writeHtml(path: string, page: Iterable<string>): Promise<void> {
  try {
    const isFile = await stat(path).then(
      (found) => found.isFile(),
      () => true,
    );
    if (!isFile) return await writeFile(path, page);
    const file = await open(path, "a+", OWNER_ONLY);
    try {
      // `report --html a.jsonl b.jsonl` is an easy slip, which must not cost a trace.
      const { buffer, bytesRead } = await file.read(Buffer.alloc(DOCTYPE.length), 0, DOCTYPE.length, 0);
      if (bytesRead > 0 && buffer.toString().toLowerCase() !== DOCTYPE)
        throw new Error("it exists, and is no HTML page");
      await file.chmod(OWNER_ONLY);
      await file.truncate();
      await writeFile(file, page);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw new CommandError(`Could not write ${path}: ${(error as Error).message}.`, EXIT.noReport);
  }
}

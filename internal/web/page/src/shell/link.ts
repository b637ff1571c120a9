import type { Source } from "../api";
import { fromBase64, toBase64 } from "../base64";

// A link's fragment is VERSION.FORMAT.DATA, where DATA is the text, compressed by zlib and in base64url.
const version = "1";
const maxTextBytes = 8 << 20;
const maxLinkLength = 1_000_000;

export async function linkTo({ text, format }: Source): Promise<string> {
  const plain = new Blob([text]);
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const base64 = await toBase64(packed);
  if (plain.size > maxTextBytes || base64.length > maxLinkLength) {
    throw new Error(
      "this puzzle is past the limit for a link (8 MiB of text, or a million characters of link); download it instead",
    );
  }
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#${version}.${format}.${data}`;
}

export async function sourceIn(fragment: string): Promise<Source> {
  const damaged = new Error("this link is damaged, perhaps cut short; ask for the whole of it");
  const [, linkVersion, format = "", data = ""] = /^#(\d+)\.(\w+)\.([\w-]+)/.exec(fragment) ?? [];
  if (linkVersion && linkVersion !== version) throw new Error("this link was made by another version of Inlay");
  if (format !== "toml" && format !== "dlx") throw damaged;
  const text = await inflated(data).catch((error: unknown) => {
    throw error instanceof RangeError ? error : damaged;
  });
  return { text, format };
}

async function inflated(data: string): Promise<string> {
  const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxTextBytes) {
      await reader.cancel();
      throw new RangeError("the puzzle in this link is past the limit of 8 MiB");
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

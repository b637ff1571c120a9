import { Observable } from "../state/observable";
import { folder, solverBytes } from "./release";

/** The solver's compiled code, which all workers share. */
class Program extends Observable {
  /** While it is on its way, how much has come, from 0 to 100. */
  percent: number | undefined;
  /** When it came, by `performance.now`. */
  loadedAt: number | undefined;
  private loading: Promise<WebAssembly.Module> | undefined;

  /** After a failure, the next call tries again. */
  load(): Promise<WebAssembly.Module> {
    this.loading ??= this.compile();
    return this.loading;
  }

  private async compile(): Promise<WebAssembly.Module> {
    this.show(0);
    try {
      // The file is gzip, under a name by which no host will unpack it or judge its type.
      const { ok, body } = await fetch(`${folder}solver.bin`);
      if (!ok || !body) throw new Error();
      const code = body.pipeThrough(this.meter()).pipeThrough(new DecompressionStream("gzip"));
      const module = await WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
      this.loadedAt = performance.now();
      return module;
    } catch (error) {
      this.loading = undefined;
      throw new Error(
        error instanceof WebAssembly.CompileError
          ? "this browser cannot run the solver; update it, or try another"
          : "the solver could not be loaded; check the connection and try again, or reload the page",
      );
    } finally {
      this.show(undefined);
    }
  }

  private meter(): TransformStream<Uint8Array<ArrayBuffer>, BufferSource> {
    let bytes = 0;
    return new TransformStream({
      transform: (chunk, stream) => {
        bytes += chunk.length;
        this.show(Math.floor((100 * bytes) / solverBytes));
        stream.enqueue(chunk);
      },
    });
  }

  private show(percent: number | undefined) {
    if (percent === this.percent) return;
    this.percent = percent;
    this.notify();
  }
}

export const program = new Program();

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** An address for some content, which lasts as long as it is shown. */
export function useUrl(content: Blob | undefined): string | undefined {
  const url = useMemo(() => content && URL.createObjectURL(content), [content]);
  useLayoutEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

/** A ref for an element, and its width in pixels, which is 0 until it is laid out. */
export function useWidth<T extends HTMLElement = HTMLDivElement>() {
  const element = useRef<T>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.clientWidth ?? 0);
    // In the next frame, since what is drawn for a width may change the height, which an observer reports as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, width };
}

/** Asks whenever the inputs change, and gives the last reply or failure. One that comes after the next change is dropped. */
export function useReply<T>(ask: () => Promise<T> | undefined, inputs: readonly unknown[]) {
  const [known, setKnown] = useState<{ reply?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask()?.then(
      (reply) => wanted && setKnown({ reply }),
      (error: unknown) => wanted && setKnown({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return known;
}

/** The value as of the last render, for a listener or a task that outlasts the render which began it. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

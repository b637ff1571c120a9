import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";

const missing = "This part of the page could not be loaded. Reload to try again.";

/** Takes an `import()`, and words its failure for the user. */
export function fetched<Module>(module: Promise<Module>): Promise<Module> {
  return module.catch((cause: unknown) => {
    throw new Error(missing, { cause });
  });
}

/** A component whose code is fetched when it is first shown. Until then a box of the given class keeps its place. */
export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>, placeholder: string) {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const [state, setState] = useState<"waiting" | "loaded" | "failed">("waiting");
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return <p class={`muted ${placeholder}`}>{state === "failed" && missing}</p>;
  };
}

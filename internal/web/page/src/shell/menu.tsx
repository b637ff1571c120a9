import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function Menu({ label, disabled, children }: { label: string; disabled?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    addEventListener("click", (event) => event.target === opener.current || setOpen(false), listening);
    addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false), listening);
    return () => {
      listening.abort();
      if (document.activeElement === document.body || document.activeElement?.closest(".menu")) opener.current?.focus();
    };
  }, [open]);
  return (
    <div class="menu">
      <button type="button" ref={opener} disabled={disabled} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <div>{children}</div>}
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";

/** In milliseconds: a slide, and the rest after it in which its words can be read. */
const slideTime = 550;
const restTime = 450;

const start = { at: 0, from: 0, playing: false };

const eased = (share: number) => share * share * (3 - 2 * share);

/** A place among some steps, counted from 0 before the first. */
export interface Playhead {
  readonly at: number;
  /** It got there by one step back. */
  readonly wentBack: boolean;
  /** The place to show, which glides after `at` over a single step. */
  readonly time: number;
  readonly playing: boolean;
  readonly goTo: (place: number) => void;
  readonly toggle: () => void;
  readonly reset: () => void;
}

export function usePlayhead(steps: number, speed: number): Playhead {
  const [{ at, from, playing }, setHead] = useState(start);
  const [glide, setGlide] = useState({ at, from, share: 1 });
  const glides = Math.abs(at - from) === 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;

  useEffect(() => {
    if (!glides) return setGlide({ at, from, share: 1 });
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min(1, (speed * (performance.now() - began)) / slideTime);
      setGlide({ at, from, share });
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [at, from]);

  const stepOn = (place: number) => setHead({ at: place + 1, from: place, playing: place + 1 < steps });
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => stepOn(at), (slideTime + restTime) / speed);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const share = glide.at === at && glide.from === from ? glide.share : 0;
  return {
    at,
    playing,
    wentBack: from === at + 1,
    time: glides ? from + (at - from) * eased(share) : at,
    goTo(place) {
      const to = Math.max(0, Math.min(steps, place));
      setHead((head) => (to === head.at ? { ...head, playing: false } : { at: to, from: head.at, playing: false }));
    },
    reset: () => setHead(start),
    toggle: () => (playing ? setHead({ at, from, playing: false }) : stepOn(at < steps ? at : 0)),
  };
}

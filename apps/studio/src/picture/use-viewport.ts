import { type PointerEvent, useLayoutEffect, useRef, useState } from 'react';

/** A scrolling box that a mouse can also drag, and the part of its content that is in view. */
export function useViewport() {
  const ref = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, width: 0, height: 0 });

  useLayoutEffect(() => {
    const box = ref.current as HTMLDivElement;
    const measure = () =>
      setView({ left: box.scrollLeft, top: box.scrollTop, width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    box.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, []);

  function drag({ pointerType, buttons, movementX, movementY }: PointerEvent) {
    if (pointerType === 'mouse' && buttons === 1) ref.current?.scrollBy(-movementX, -movementY);
  }

  return { ref, view, drag };
}

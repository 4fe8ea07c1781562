import { type ComponentProps, useEffect, useRef, useState } from 'react';

/** Longer than a double-click, and than it takes to notice that something has moved. */
const STEADY_MS = 500;

/** Says, each time that it is asked, whether an element has moved other than by the reader's own scrolling. */
function watchPlace(element: HTMLElement): () => boolean {
  const box = element.closest('.transcript, .page');
  const measure = () => {
    const { x, y } = element.getBoundingClientRect();
    return { x, y, inBox: y + (box?.scrollTop ?? 0), height: box?.scrollHeight };
  };
  const differ = (a = 0, b = 0) => Math.abs(a - b) > 2;
  let last = measure();
  return () => {
    const [was, is] = [last, measure()];
    last = is;
    return differ(was.x, is.x) || (differ(was.y, is.y) && (differ(was.inBox, is.inBox) || was.height !== is.height));
  };
}

/**
 * A button for what cannot be taken back. It takes no click while it has just appeared or moved, as that click was
 * aimed at something else, and a double-click is one click. Give it a new `key` when its meaning changes.
 */
export function ActionButton({ onClick, ...rest }: Omit<ComponentProps<'button'>, 'onClick'> & { onClick(): void }) {
  const ref = useRef<HTMLButtonElement>(null);
  const check = useRef((): boolean => false);
  const [steady, setSteady] = useState(false);

  useEffect(() => {
    const moved = watchPlace(ref.current as HTMLButtonElement);
    let since = performance.now();
    check.current = () => {
      if (moved()) since = performance.now();
      return performance.now() - since >= STEADY_MS;
    };
    let frame = requestAnimationFrame(function look() {
      setSteady(check.current());
      frame = requestAnimationFrame(look);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <button
      {...rest}
      ref={ref}
      type="button"
      aria-disabled={!steady}
      // A key press has no `detail`, and cannot miss what it was aimed at.
      onClick={({ detail }) => (detail === 0 || (detail === 1 && check.current())) && onClick()}
    />
  );
}
